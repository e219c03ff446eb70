import re
import shutil
import subprocess
import sys

from tests.support.hardship import toolless

# It stands for a lost machine, whose locks the file server keeps.
HOLDER = """
import fcntl, pathlib, sys
files = [path.open("ab") for path in pathlib.Path(sys.argv[1]).iterdir()]
for file in files:
    fcntl.lockf(file, fcntl.LOCK_EX)
    fcntl.flock(file, fcntl.LOCK_SH)
print(flush=True)
sys.stdin.read()
"""


def test_the_advice_frees_a_lost_machines_locks_and_repeats_no_call(lab):
    toolless(lab)
    lab.cqs("generate", "--queries", "NORM-001")
    command = [sys.executable, "-c", HOLDER, lab.run.path / ".locks"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        said = lab.cqs("generate", status=75)
        assert "only if no cqs process is using this run" in said
        shutil.rmtree(re.search(r"delete the folder (\S+)", said)[1])
        lab.cqs("generate")
    assert len(lab.vendors.calls) == len(lab.run.responses()) == 4
