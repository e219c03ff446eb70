import re
import shutil

from cqs.files.dotenv_input import read_dotenv
from cqs.shipped import locate
from cqs.study.loader import load_queries, load_study


def test_the_study_is_free_until_the_user_chooses_otherwise(lab):
    assert "Next: cqs all --study 'my study/study.yaml'" in lab.bare("init", "my study")
    study = load_study("my study/study.yaml")
    assert {spec.vendor for spec in (study.subject, *study.judges.values())} == {"local"}
    assert [query.id for query in load_queries(study)] == ["Q1", "Q2", "Q3"]
    example = lab.folder / "my study/.env.example"
    assert read_dotenv(example) == {"STUDY": "study.yaml"}
    keys = re.compile(r"^\w+_KEY=$", re.MULTILINE)
    assert keys.findall(example.read_text()) == keys.findall(locate("cqs:.env.example").read_text())


def test_it_runs_with_every_suggestion_taken(lab):
    lab.study_file.unlink()
    lab.bare("init")
    text = lab.study_file.read_text().replace("extends: local", "extends: full")
    lab.study_file.write_text(re.sub(r"^#(?! \S)", "", text, flags=re.MULTILINE))
    shutil.copy(locate("cqs:packs/acs.db"), "my-pack.db")
    shutil.copytree(locate("cqs:packs/notes"), "handbooks")
    lab.ready_to_judge()
    assert "batch" in lab.cqs("judge", status=75)
    lab.cqs("judge")
    assert len(list(lab.run.judgments())) == 3 * 2 * 3
    assert lab.status()["complete"]


def test_nothing_is_overwritten(lab):
    mine = lab.study_file.read_text()
    (lab.folder / ".env.example").symlink_to("elsewhere")
    output = lab.bare("init")
    assert "Kept study.yaml" in output
    assert "Wrote queries.yaml" in output
    assert lab.study_file.read_text() == mine
    assert not (lab.folder / "elsewhere").exists()


def test_a_file_is_no_folder(lab):
    assert "is a file" in lab.bare("init", lab.study_file, status=2)
