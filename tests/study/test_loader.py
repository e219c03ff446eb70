import re

import pytest

from cqs.errors import InputError
from cqs.study.loader import load_queries, load_study


@pytest.fixture
def write(tmp_path):
    def write(text, name="mine.yaml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode())
        return path

    return write


def test_full_is_the_design_of_the_study():
    study = load_study("full")
    names = [pair.name for pair in study.all_contrasts()]
    assert names == ["rag_vs_control", "pragmatics_vs_control", "pragmatics_vs_rag"]
    assert len(load_queries(study)) * len(names) * study.passes * len(study.judges) == 2106
    assert (study.subject.max_tokens, study.subject.max_tool_rounds) == (8192, 20)
    assert [study.is_guided(name) for name in study.conditions] == [False, False, True]
    assert len({tuple(study.data_tools(name)) for name in study.conditions}) == 1
    assert not re.search("methodology|guidance|pragmatic", study.base_prompt, re.IGNORECASE)
    assert (study.rubric.ids, study.rubric.top_score) == ([f"D{n}" for n in range(1, 7)], 2)


def test_mappings_merge_null_removes_and_paths_are_relative_to_their_own_file(write):
    write("Be brief.\n", "parent/base.md")
    write("extends: full\nbase_prompt: base.md\njudges: {openai: null}\n", "parent/team.yaml")
    text = "extends: parent/team.yaml\njudges: {google: {requests_per_day: null, concurrency: 2}}"
    study = load_study(write(f"{text}\nbudget_usd: null\nconditions: {{rag: null}}"))
    assert (study.name, study.base_prompt, study.budget_usd) == ("mine", "Be brief.", None)
    assert list(study.judges) == ["anthropic", "google"]
    assert list(study.conditions) == ["control", "pragmatics"]
    google = study.judges["google"]
    assert (google.vendor, google.concurrency, google.requests_per_day) == ("google", 2, None)


def test_another_model_or_battery_does_not_inherit_what_belonged_to_the_old_one(write):
    write("id,text,category,difficulty\nQ1,Why?,normal,normal\n", "own.csv")
    study = load_study(write("extends: local\nbattery: own.csv\nsubject: {model: other/model}"))
    assert study.subject.revision is None
    assert [query.id for query in load_queries(study)] == ["Q1"]


def test_a_rubric_with_its_own_dimensions_inherits_nothing(write):
    dimension = "{id: tone, name: Tone, question: Is it kind, anchors: [rude, kind]}"
    rubric = load_study(write(f"extends: local\nrubric: {{dimensions: [{dimension}]}}")).rubric
    assert (rubric.ids, rubric.gate, rubric.principles, rubric.examples) == (["tone"], None, [], [])


def test_a_study_as_people_type_it_is_the_same_study(write):
    clean = "extends: full\nname: s\npasses: 2\nsubject: {vendor: openai, max_tokens: 9}\n"
    typed = "\ufeffExtends: Full\r\n\r\nName: “s”\r\nPASSES: '2'\r\nSubject:\r\n"
    typed += "  Vendor: OpenAI\r\n  Max-Tokens: 9\r\n"
    assert load_study(write(typed)) == load_study(write(clean))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("subject:\n  max_token: 5", r"line 3: subject.max_token: unknown key. .*'max_tokens'"),
        ("pases: null", r"line 2: pases: unknown key. Did you mean 'passes'"),
        ("passes: six", r"line 2: passes: .*integer.*'six'"),
        ("passes: 0", r"line 2: passes: .*greater than or equal to 1"),
        ("budget_usd: nan", r"line 2: budget_usd: .*finite"),
        ("seed: 1\nSeed: 2", r"line 3: the key 'Seed' is already on line 2"),
        ("conditions: {rga: null}", r"line 2: .*no 'rga' to remove. Did you mean 'rag'"),
        ("conditions: {rag: null, control: null}", r"line 2: conditions: .*at least 2"),
        ("conditions: {a_vs_b: {}}", r"line 2: .*cannot hold the word 'vs'"),
        ("judges: {../up: {vendor: openai, model: m}}", r"line 2: judges"),
        ("judges: {subject: {vendor: openai, model: m}}", r"line 2: .*answering model"),
        ("judges:\n  new: {model: m}", r"line 3: judges.new.vendor: is missing"),
        ("subject: {vendor: openai-compatible}", r"line 2: subject: .*needs base_url"),
        ("subject: {base_url: 'http://me:secret@localhost'}", r"line 2: .*holds a password"),
        ("subject: claude", r"line 2: subject: should be lines of"),
        ("battery: absent.yaml", r"line 2: battery: .*absent.yaml does not exist"),
        ("server: {command: [a], url: 'http://localhost'}", r"line 2: server: .*not both"),
        ("server: {command: [a], env: [KEY=1]}", r"line 2: server: .*names only"),
        ("name: ../elsewhere", r"line 2: name"),
        ("subject:\n\tmodel: m", r"line 3: not valid YAML .*tabs"),
    ],
)
def test_an_error_names_the_file_the_line_and_the_fix(write, text, said):
    with pytest.raises(InputError, match=rf"mine\.yaml, {said}"):
        load_study(write(f"extends: full\n{text}\n"))


@pytest.mark.parametrize(
    ("text", "said"),
    [("", "a study is lines of"), ("extends: mine.yaml", "circle"), ("extends: ful", "neither")],
)
def test_a_file_that_is_no_study(write, text, said):
    with pytest.raises(InputError, match=said):
        load_study(write(text))


def test_the_guidance_key_is_stripped_in_any_case_and_a_near_miss_is_refused(write):
    text = "extends: full\nconditions:\n  control:\n    strip_keys: [%s]"
    assert not load_study(write(text % "Pragmatics")).is_guided("control")
    with pytest.raises(InputError, match="line 4: control strips 'pragmatic', and would still"):
        load_study(write(text % "pragmatic"))


def test_a_tool_listed_twice_is_refused_before_a_vendor_refuses_it(write):
    with pytest.raises(InputError, match=r"line 2.*'a' is listed twice"):
        load_study(write("extends: full\nconditions: {control: {tools: [a, b, a]}}"))
