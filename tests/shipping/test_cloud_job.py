"""The job file against the platform's own types. test_shards.py runs its command."""

import re
import subprocess

import pytest

from cqs.errors import CheckFailed, InputError, WorkLeft
from cqs.shipped import TOP

batch = pytest.importorskip("google.cloud.batch_v1.types")

TEXT = (TOP / "docs/cloud-batch.json").read_text()
PREEMPTED, UNRESPONSIVE = 50001, 50004


@pytest.fixture
def task():
    return batch.Job.from_json(TEXT).task_groups[0].task_spec


def test_the_types_would_refuse_a_misspelled_field():
    from google.protobuf.json_format import ParseError

    with pytest.raises(ParseError, match="maxRetries"):
        batch.Job.from_json(TEXT.replace("maxRetryCount", "maxRetries"))


def test_work_left_and_preemption_are_retried_and_failures_are_not(task):
    (policy,) = task.lifecycle_policies
    retried = set(policy.action_condition.exit_codes)
    assert policy.action == batch.LifecyclePolicy.Action.RETRY_TASK
    assert retried >= {WorkLeft.exit_code, PREEMPTED, UNRESPONSIVE}
    assert not retried & {CheckFailed.exit_code, InputError.exit_code}
    assert 0 < task.max_retry_count <= 10
    command = task.runnables[-1].container.commands[-1]
    assert command.startswith("exec cqs all --wait")  # or a spent quota would use up the retries


def test_every_key_comes_from_the_platforms_secrets(task):
    keys = set(re.findall(r"^\w+_KEY", (TOP / ".env.example").read_text(), re.MULTILINE))
    assert set(task.environment.secret_variables) == keys
    assert not keys & set(task.environment.variables)
    for secret in task.environment.secret_variables.values():
        assert re.fullmatch(r"projects/\w+/secrets/[\w-]+/versions/\w+", secret)


def test_the_results_are_on_a_share_that_the_images_user_can_write(task):
    (volume,), (prepare, _, run) = task.volumes, task.runnables
    on_host, in_container = run.container.volumes[0].split(":")
    assert volume.nfs.server
    assert "vers=4.1" in volume.mount_options  # NFSv3 never frees a lost machine's locks
    assert on_host.startswith(f"{volume.mount_path}/")
    assert in_container == "/app/results"
    assert task.environment.variables["RUN"].startswith("results/")
    user, group = re.search(r"^USER (\d+):(\d+)", (TOP / "Dockerfile").read_text(), re.M).groups()
    assert prepare.script.text.endswith(f"-o {user} -g {group} {on_host}")


def test_the_job_needs_the_cache_where_the_image_looks_for_it(task, tmp_path):
    assert "CQS_CACHE=/app/results/.cache" in (TOP / "Dockerfile").read_text()
    script = task.runnables[1].script.text.replace("/mnt/disks/cqs/results", str(tmp_path))
    command = ["sh", "-c", script.replace("1000:1000", '"$(id -u)"')]
    assert subprocess.run(command, capture_output=True).returncode != 0
    (tmp_path / ".cache/publications").mkdir(parents=True)
    assert subprocess.run(command, capture_output=True).returncode == 0
