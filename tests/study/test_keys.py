"""No key reaches a message, a run or a bundle by way of the study."""

import sys
import zipfile

import pytest
import yaml

from cqs.errors import InputError
from cqs.files.yaml_input import read_yaml
from cqs.study.loader import load_study
from tests.support.foreign import use_their_server
from tests.support.lab import only
from tests.support.vendors import KEYS, Fault

UNKNOWN = "q7Zp4Lm9Xc2Vb8Nn5Rt1"  # in no variable, and with no vendor's prefix
SHORT = "hunter22"
SET = "plain-words-in-the-environment"
HOST = "http://127.0.0.1:9"


def subject(**settings):
    return {"subject": settings}


def server(**settings):
    return {"server": settings}


def load(tmp_path, settings):
    text = settings if isinstance(settings, str) else yaml.safe_dump(settings)
    (tmp_path / "study.yaml").write_text(f"extends: full\n{text}")
    return load_study(tmp_path / "study.yaml")


def files_holding(folder, key):
    return [p.name for p in folder.rglob("*") if p.is_file() and key.encode() in p.read_bytes()]


@pytest.mark.parametrize(
    ("settings", "key"),
    [
        (subject(base_url=f"{HOST}/v1?api-key={SHORT}"), SHORT),
        (subject(base_url=f"{HOST}/v1?code={UNKNOWN}"), UNKNOWN),
        (subject(base_url=f"{HOST}/{UNKNOWN}/v1"), UNKNOWN),
        (subject(base_url=f"{HOST}/{SET}/v1"), SET),
        (subject(base_url=f"{HOST}/v1#{SHORT}"), SHORT),
        (subject(base_url=f"http://me:{SHORT}@127.0.0.1:9"), SHORT),
        ({"Judges": {"google": {"Base-URL": f"{HOST}?accessToken={SHORT}"}}}, SHORT),
        *((subject(api_key_env=k), k) for k in (UNKNOWN, UNKNOWN.upper(), UNKNOWN.lower(), SHORT)),
        (subject(api_key_env="secret_word"), "secret_word"),
        (subject(api_key=KEYS["openai"]), KEYS["openai"]),
        (subject(model=KEYS["google"]), KEYS["google"]),
        (server(url=f"{HOST}/mcp?key={SHORT}"), SHORT),
        (server(url=f"{HOST}/3f2b8c1e-77aa-4b0c-9d15-0e6f5a4c3b21/mcp"), "3f2b8c1e"),
        (server(command=["serve", "--census-key", SHORT]), SHORT),
        (server(command=["serve", "--password=swordfish"]), "swordfish"),
        (server(command=["env", f"CENSUS_API_KEY={SHORT}", "serve"]), SHORT),
        (server(command=["serve", "--header", f"Authorization: Bearer {SHORT}"]), SHORT),
        (server(command=["serve", f"postgres://me:{SHORT}@db/acs"]), SHORT),
        (server(command=["serve", SET]), SET),
        (server(command=["serve", KEYS["anthropic"]]), KEYS["anthropic"]),
        (server(command=f"serve --token {SHORT}"), SHORT),
        (server(preflight={"state": "06", "api_key": SHORT}), SHORT),
        (server(env=[UNKNOWN.upper()]), UNKNOWN.upper()),
        (server(env=f"MY_TOKEN={SHORT}"), SHORT),
        (server(env={"MY_TOKEN": SHORT}), SHORT),
        (f"subject:\n\tapi_key_env: {UNKNOWN}", UNKNOWN),
        (f"server:\n\tcommand: [serve, --token, {SHORT}]", SHORT),
        (f"server:\n  command:\n    - --token\n\t- {UNKNOWN}", UNKNOWN),
    ],
)
def test_a_key_in_a_study_file_is_refused_with_its_line_and_unseen(
    tmp_path, monkeypatch, settings, key
):
    monkeypatch.setenv("GATEWAY_TOKEN", SET)
    with pytest.raises(InputError, match=r"study\.yaml, line \d+: ") as caught:
        load(tmp_path, settings)
    assert key[:8] not in str(caught.value)


@pytest.mark.parametrize(
    "settings",
    [
        subject(base_url=f"{HOST}/deployments/gpt-5.2-2025-12-11-eastus?api-version=2025-04-01"),
        subject(base_url=HOST + "/${GATEWAY_KEY}/v1?key=${GATEWAY_KEY}", api_key_env="team_key_2"),
        subject(api_key_env="GATEWAY", model="ollama"),
        server(command=["serve", "--max-tokens", "4096", "--sort-key", "name", "--monkey", "12ab"]),
        server(command=["serve", "--key-file", "keys/2026.txt", "--ssh-key", "/keys/2026"]),
        server(command=["serve", "--header", "Authorization: Bearer ${A}", "--token", "${B}"]),
        server(command=["uvx", f"git+https://example.org/server@{'3f2b8c1e' * 5}"]),
        server(command=["serve"], env=["S3_BUCKET", "DEBUG"], preflight={"key": "population"}),
        {"base_prompt": "The key: B19013_001E. A task-oriented-2024-answer is no secret here."},
    ],
)
def test_what_only_resembles_a_key_is_accepted(tmp_path, monkeypatch, settings):
    monkeypatch.setenv("GATEWAY", UNKNOWN)
    monkeypatch.setenv("OPENAI_API_KEY", "ollama")
    assert load(tmp_path, settings).name == "study"


def test_a_key_from_dotenv_is_refused_before_anything_is_written(lab):
    (lab.folder / ".env").write_text(f"MY_SECRET={SET}\n")
    lab.env["MY_SECRET"] = ""  # so that it is unset again after the command
    lab.study(server={"command": ["serve", SET]})
    said = lab.cqs("all", status=2)
    assert ("${MY_KEY}" in said, SET in said, lab.run.path.exists()) == (True, False, False)


def test_a_reference_is_filled_in_at_use_and_stored_as_it_was_written(lab):
    use_their_server(lab)
    settings = (lab.folder / "theirs.json").rename(lab.folder / f"{UNKNOWN}.json")
    command = [*lab.settings["server"]["command"][:2], "${GATE}.json"]
    lab.study(server={"command": command}, subject={"base_url": lab.vendors.url + "/${PLACE}"})
    assert "PLACE is not set" in lab.cqs("generate", status=2)
    lab.env["PLACE"] = "anthropic"
    assert "GATE is not set, and `server.command`" in lab.cqs("generate", status=2)
    lab.env["GATE"] = UNKNOWN
    lab.cqs("generate")
    assert len(lab.run.responses()) == 4
    settings.unlink()
    said = lab.bare("generate", "--study", lab.study_file, "--run", "other", status=2)
    assert ("[key].json" in said, UNKNOWN in said) == (True, False)
    assert files_holding(lab.folder, UNKNOWN) == []


@pytest.mark.parametrize("rest", [f"/{SHORT}/v1", f"?k={SHORT}", f"/#{SHORT}"])
def test_a_key_in_an_address_variable_is_in_no_message(lab, rest):
    lab.env["ANTHROPIC_BASE_URL"] = lab.vendors.url + rest
    said = lab.cqs("generate", status=2)
    assert (lab.vendors.url in said, SHORT in said) == (True, False)


def test_a_gateway_that_echoes_its_address_shows_no_key(lab):
    lab.env["ANTHROPIC_BASE_URL"] += f"#{UNKNOWN}"
    lab.vendors.fail_next("look_up", Fault("not_found", message=f"No route for {UNKNOWN}"))
    assert UNKNOWN not in lab.cqs("generate", status=2)


def test_a_run_stored_with_keys_goes_on_and_shares_none(lab, monkeypatch):
    keys = [UNKNOWN, SHORT, "abcdef0123456789"]
    use_their_server(lab)
    command = [*lab.settings["server"]["command"], "--token", keys[0]]
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr("cqs.study.loader.read_keyless_yaml", read_yaml)
        earlier_release.setattr("cqs.runs.changes.redact_change", lambda change: change)
        lab.study(server={"command": command}, judges=only("openai", api_key_env=keys[2]))
        lab.cqs("generate", "--queries", "NORM-001", "--shard", "0/2")
        lab.study(judges=only("openai", base_url=f"{HOST}?key={keys[1]}"))
        lab.cqs("sanitize-verify", "--shard", "0/2")
        lab.study(judges=only("openai"))
        lab.cqs("generate", "--shard", "0/2")
    assert all("manifest.json" in files_holding(lab.run.path, key) for key in keys)
    assert "give --run" in lab.cqs("all", status=2)

    said = lab.bare("all", "--run", lab.run.path) + lab.bare("bundle", "--run", lab.run.path)
    assert lab.read("analysis.json")["complete"]
    with zipfile.ZipFile(lab.folder / "run.zip") as archive:
        archive.extractall(lab.folder / "shared")
    for key in keys:
        assert key not in said
        holding = set(files_holding(lab.run.path, key)) - {"resolved-study.yaml"}
        assert holding == {"config_state.txt", "manifest.json"}
        assert files_holding(lab.folder / "shared", key) == []
    lab.bare("audit", "--run", lab.folder / "shared/study")


def test_a_stored_key_that_the_server_prints_is_not_shown(lab, monkeypatch):
    monkeypatch.setattr("cqs.study.loader.read_keyless_yaml", read_yaml)
    script = "import sys; exit(str(sys.argv))"
    lab.study(server={"command": [sys.executable, "-c", script, "--token", SHORT]})
    said = lab.cqs("generate", status=2)
    assert ("'--token', '[key]'" in said, SHORT in said) == (True, False)
