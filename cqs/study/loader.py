"""From a study's name or file to a `Study`: `extends`, paths and files of prompts."""

import difflib
import os
import re
from pathlib import Path
from typing import Any

from cqs import shipped
from cqs.errors import InputError
from cqs.files.text import fold_name, nearest, read_text
from cqs.files.validation import Settings, validate
from cqs.files.yaml_input import Document, Location, read_yaml
from cqs.study.answer_key import offered_choices
from cqs.study.battery import Query, read_battery
from cqs.study.defaults import BUILTIN, DEFAULTS
from cqs.study.design import PACK, PUBLICATIONS, SEARCH_TOOL, Study
from cqs.study.keys import read_keyless_yaml
from cqs.study.models import Subject

BUILTIN_NAMES = ("accuracy", "full", "ladder", "local", "neutral", "neutral-local", "v1")
# Raise it with any change to a built-in study, and put the old values in builtin/editions/.
EDITION = 2
MAX_EXTENDS = 16

# Keys whose value is a path, with the words that they take instead of one.
_PATH_KEYS = {"battery": (), "pack": (), "corpus": (PUBLICATIONS,), "census": DEFAULTS["sources"]}
_OWN_PATH_KEYS = {"pack": (), "corpus": (PUBLICATIONS, PACK)}
_PROMPT_FILE = re.compile(r".+\.(md|txt)", re.IGNORECASE)
# These belong to one model, so they are not inherited by a study that names another.
_OF_ONE_MODEL = ("revision", "price", "deployment")
_OF_A_HOST = ("host", "region", "project", "deployment")
_OF_A_VENDOR = ("base_url", "api_key_env", "requests_per_day", "requests_per_minute")


class _Subjects(Settings):
    subjects: dict[str, Subject]


def load_study(name_or_file: str | Path, edition: int = EDITION) -> Study:
    path = _study_path(str(name_or_file), Path(), "--study")
    document = _read_with_parents(path, (), edition)
    if not document.data.get("judges"):  # then neither is used, and none need be written
        unused = _read_with_parents(BUILTIN / "full.yaml", (), edition).data
        document.data = {key: unused[key] for key in ("judge_prompt", "rubric")} | document.data
    _fill_in_subjects(document)
    study = validate(Study, document)
    _refuse_idle_settings(study, document)
    _refuse_mistyped_guidance_key(study, document)
    _require_pack(study, document)
    return study


def load_queries(study: Study) -> list[Query]:
    """The study's queries, in the battery's order."""
    path = shipped.locate(study.battery)
    battery = read_battery(path)
    queries = select_queries(battery, study.queries, f"The study's `queries`, from {path}")
    if not study.judges and not any(query.answer_key for query in queries):
        raise InputError(
            f"The study has no judge, and none of its queries in {path} has an `answer_key`, so "
            "nothing would be marked. Add `judges`, or a battery from `cqs battery generate`."
        )
    if not study.answer_prompt:  # one's own may offer its choices in any words
        _refuse_choices_not_offered(queries, path)
    return queries


def _refuse_choices_not_offered(queries: list[Query], path: Path) -> None:
    """No model would know to give one, so every answer would be paid for and marked wrong."""
    offered = offered_choices(DEFAULTS["answer_prompt"].split("ANSWER:", 1)[1])
    for query in queries:
        if query.answer_key and (choice := query.answer_key.choice) and choice not in offered:
            raise InputError(
                f"{path}: the key of {query.id} is '{choice}', which the closing line does not "
                f"offer. Use one of {', '.join(sorted(offered))}, or write an `answer_prompt`."
            )


def select_queries(queries: list[Query], ids: list[str] | None, asked_by: str) -> list[Query]:
    if ids is None:
        return queries
    known = {query.id.casefold() for query in queries}
    for query_id in ids:
        if query_id.casefold() not in known:
            hint = nearest(query_id.upper(), (query.id for query in queries))
            raise InputError(f"{asked_by}: there is no query '{query_id}'. {hint}")
    wanted = {query_id.casefold() for query_id in ids}
    return [query for query in queries if query.id.casefold() in wanted]


def _refuse_mistyped_guidance_key(study: Study, document: Document) -> None:
    """The slip would make a control a guided condition, which no check looks at."""
    key = study.server.guidance_key
    for name, condition in study.conditions.items():
        alike = difflib.get_close_matches(key, condition.strip_keys, cutoff=0.8)
        if alike and key.casefold() not in map(str.casefold, condition.strip_keys):
            raise InputError(
                f"{document.place(('conditions', name, 'strip_keys'))}: {name} strips "
                f"'{alike[0]}', and would still get the guidance under '{key}'. Add '{key}'."
            )


def _fill_in_subjects(document: Document) -> None:
    """Each takes from `subject` what it does not say itself."""
    data = document.data
    if not (isinstance(subjects := data.get("subjects"), dict) and subjects):
        return
    usual = data["subject"] if isinstance(data.get("subject"), dict) else {}
    for name, own in subjects.items():
        if isinstance(own, dict):
            is_elsewhere = own.get("vendor", usual.get("vendor")) != usual.get("vendor")
            inherited = _without(usual, *_OF_A_VENDOR) if is_elsewhere else usual
            subjects[name] = _merge(inherited, own, ("subjects", name), document)
    validate(_Subjects, Document(document.path, {"subjects": subjects}, document.places))
    data["subject"] = next(iter(subjects.values()))


def _refuse_idle_settings(study: Study, document: Document) -> None:
    """A condition that is not given what its keys say would be paid for, and mean nothing."""
    for name, own in study.conditions.items():
        has_pack = study.is_guided(name) or own.reads_pack
        no_road = "no guidance reaches it. Give it the guidance tool, or `pack_in_prompt: true`"
        problems = {
            "pack": own.pack and not has_pack and no_road,
            "withhold": own.withhold and not has_pack and no_road,
            "corpus": own.corpus
            and not own.reads_corpus
            and "nothing reads it. Add `retrieval: {top_k: 5}` or `search: true`",
            "search": own.search
            and SEARCH_TOOL in own.tools
            and f"the server's own {SEARCH_TOOL} has the same name. Keep one",
        }
        if study.serves_own_pack(name) and study.server.is_users_own:
            problems["pack"] = "only the built-in server can be handed a pack. Use `withhold`"
        if own.reads_pack and not (own.pack or study.pack):
            problems["pack"] = "it reads a pack, and the study names none. Name one"
        for key, problem in problems.items():
            if problem:
                place = document.place(("conditions", name, key))
                raise InputError(f"{place}: conditions.{name}.{key}: {problem}.")


def _require_pack(study: Study, document: Document) -> None:
    guided = [own for name, own in study.conditions.items() if study.is_guided(name)]
    is_served = not study.server.is_users_own and not all(own.pack for own in guided)
    readers = (own for own in study.conditions.values() if own.reads_corpus)
    is_cited = any((own.corpus or study.corpus) == PUBLICATIONS for own in readers)
    if not study.pack and (is_served or is_cited):
        use = "the built-in server has no guidance" if is_served else "no publication is cited"
        fix = "Name one, or your own server in `server.command`" if is_served else "Name one"
        raise InputError(f"{document.place(('pack',))}: without a `pack`, {use}. {fix}.")


def _study_path(name: str, folder: Path, asked_by: str) -> Path:
    if name.lower() in BUILTIN_NAMES:
        return BUILTIN / f"{name.lower()}.yaml"
    path = folder / Path(name).expanduser()
    if not path.is_file():
        raise InputError(
            f"{asked_by}: '{name}' is neither a file nor a built-in study "
            f"({', '.join(BUILTIN_NAMES)})."
        )
    return path


def _read_with_parents(path: Path, children: tuple[Path, ...], edition: int) -> Document:
    if path.resolve() in children or len(children) > MAX_EXTENDS:
        raise InputError(
            f"{path}: `extends` goes in a circle, or past {MAX_EXTENDS} files. Remove one link."
        )
    document = read_keyless_yaml(path)
    if not isinstance(document.data, dict):
        raise InputError(f"{path}: a study is lines of `key: value`, such as `extends: full`.")
    _refuse_blanks(document)
    document.data = _fold_keys(document.data)
    _resolve_files(document)
    # Never inherited, or two studies would share one run folder.
    document.data["name"] = document.data.get("name") or path.stem
    parent = Document(path, {})
    if (parent_name := document.data.pop("extends", None)) is not None:
        asked_by = f"{document.place(('extends',))}: extends"
        parent_path = _study_path(str(parent_name), path.parent, asked_by)
        parent = _read_with_parents(parent_path, (*children, path.resolve()), edition)
    if "battery" in document.data:
        parent.data.pop("queries", None)  # ids of the parent's battery
    merged = _merge(parent.data, document.data, (), document)
    for earlier in range(EDITION - 1, edition - 1, -1) if path.parent == BUILTIN else ():
        if (old_path := BUILTIN / "editions" / str(earlier) / path.name).exists():
            old_values = read_yaml(old_path)
            _resolve_files(old_values)
            merged = _merge(merged, old_values.data, (), old_values)
    return Document(path, merged, _inherited_places(parent, document) | document.places)


def _refuse_blanks(document: Document) -> None:
    """To YAML it is null, so a deleted number would lift the budget's cap."""
    for at in document.blanks:
        raise InputError(
            f"{document.place(at)}: {at[-1]}: has no value. Give it one, delete the line, or "
            "write `null` to remove what it inherits."
        )


def _inherited_places(parent: Document, child: Document) -> dict[Location, str]:
    """A list is replaced whole, so a fault in the child's is never at a line of the parent's."""
    return {
        at: place
        for at, place in parent.places.items()
        if not any(isinstance(part, int) and at[:i] in child.places for i, part in enumerate(at))
    }


def _fold_keys(data: dict[str, Any]) -> dict[str, Any]:
    return {
        fold_name(key): (
            # A tool's arguments are spelled as its server spells them.
            _fold_keys(value) if isinstance(value, dict) and key != "preflight" else value
        )
        for key, value in data.items()
    }


def _merge(base: dict[str, Any], own: dict[str, Any], at: Location, document: Document) -> Any:
    merged = dict(base)
    if own.get("model", base.get("model")) != base.get("model"):
        merged = _without(base, *_OF_ONE_MODEL)
    if own.get("vendor", base.get("vendor")) != base.get("vendor"):
        # Each vendor has its own words for these, or none.
        merged = _without(merged, "effort", "temperature", "seed", *_OF_A_HOST)
    if own.get("host", merged.get("host")) != base.get("host"):
        # Or a cloud's credentials would go to the address of another.
        merged = _without(merged, "price", "batch", *_OF_A_HOST, *_OF_A_VENDOR)
    if at == ("rubric",) and "dimensions" in own:
        merged = {}  # the old gate, principles and examples were about the old dimensions
    for key, value in own.items():
        if isinstance(value, dict):
            inherited = merged.get(key)
            inherited = inherited if isinstance(inherited, dict) else {}
            merged[key] = _merge(inherited, value, (*at, key), document)
        elif value is not None:
            merged[key] = value
        elif at not in (("conditions",), ("judges",), ("subjects",)):
            merged[key] = None  # validation gives it its default, or names it as unknown
        elif merged.pop(key, None) is None:
            raise InputError(
                f"{document.place((*at, key))}: {at[0]}: there is no '{key}' to remove. "
                f"{nearest(key, base)}"
            )
    return merged


def _without(settings: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in settings.items() if key not in keys}


def _resolve_files(document: Document) -> None:
    """Paths are relative to the file that names them, so resolve them before merging."""
    data, folder = document.data, document.path.parent
    _resolve_paths(document, data, (), _PATH_KEYS)
    if isinstance(server := data.get("server"), dict) and server.get("command"):
        server["folder"] = str((folder / str(server.get("folder") or "")).resolve())
    if isinstance(data.get("rubric"), str):
        rubric = read_yaml(_existing(document, ("rubric",), data["rubric"]))
        _refuse_blanks(rubric)
        data["rubric"] = _fold_keys(rubric.data) if isinstance(rubric.data, dict) else rubric.data
        document.places |= {("rubric", *at): place for at, place in rubric.places.items()}
        document.places["rubric",] = str(rubric.path)
    _read_prompts(document, data, ())
    if isinstance(conditions := data.get("conditions"), dict):
        for name, condition in conditions.items():
            if isinstance(condition, dict):
                _read_prompts(document, condition, ("conditions", name))
                _resolve_paths(document, condition, ("conditions", name), _OWN_PATH_KEYS)


def _resolve_paths(
    document: Document, section: dict[str, Any], at: Location, keys: dict[str, Any]
) -> None:
    for key, words in keys.items():
        if not isinstance(value := section.get(key), str):
            continue
        if value.lower() in words:
            section[key] = value.lower()
        elif not value.startswith(shipped.PREFIX):
            section[key] = str(_existing(document, (*at, key), value))


def _read_prompts(document: Document, section: dict[str, Any], at: Location) -> None:
    for key in ("base_prompt", "judge_prompt", "answer_prompt", "prompt"):
        if not isinstance(value := section.get(key), str):
            continue
        # Unlike Path.is_file, this takes a text that is too long for a name.
        if _PROMPT_FILE.fullmatch(value) or os.path.isfile(document.path.parent / value):  # noqa: PTH113
            advice = " If this is the prompt itself, end it with a full stop." * (" " in value)
            path = _existing(document, (*at, key), value, advice)
            section[key] = read_text(path, max_mb=1).strip()


def _existing(document: Document, at: Location, value: str, advice: str = "") -> Path:
    path = (document.path.parent / Path(value).expanduser()).resolve()
    if not os.path.exists(path):  # noqa: PTH110
        raise InputError(
            f"{document.place(at)}: {at[-1]}: {path} does not exist. "
            f"Paths are relative to the study file.{advice}"
        )
    return path
