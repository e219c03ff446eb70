"""Guidance that is in no pack and has no id, and words that only look like guidance."""

import pytest

from cqs import load_study
from cqs.conditions.filters import neutral_tool
from cqs.conditions.leaks import LeakDetector
from cqs.files.json_input import as_text
from cqs.runs.records import ToolCall
from cqs.runs.turns import ToolSpec
from cqs.study.server import Server
from tests.support.foreign import DATA, reply, use_their_server
from tests.support.hardship import toolless
from tests.support.lab import only

ADVICE = "Always report the margin of error beside each estimate, and warn when it is large."
TITLE = "Median Household Income in the Past 12 Months (in 2024 Inflation-Adjusted Dollars) by Age"
ITEM = {"context_id": "OWN-INC-001", "text": f"For income use {TITLE}, and never average it."}


@pytest.fixture(autouse=True)
def one_query(lab):
    lab.study(queries=["NORM-001"], subject={"concurrency": 1})


@pytest.mark.parametrize(
    ("guidance", "beside"),
    [
        (ADVICE, {}),
        ({"advice": [ADVICE]}, {}),
        ("None.", {"pragmatics": {"tip": ADVICE}}),
    ],
    ids=["text", "nested", "under the key"],
)
def test_advice_with_no_id_is_learned_and_found(lab, guidance, beside):
    use_their_server(lab, guidance=reply(guidance), usual=reply(DATA | {"note": ADVICE} | beside))
    output = lab.cqs("generate", status=(0, 1))
    if "Leak in" not in output:
        output = lab.cqs("sanitize-verify", status=1)
    assert "holds the text of “Always report" in output


def test_the_same_advice_in_its_own_place_passes(lab):
    use_their_server(lab, guidance=reply(ADVICE), usual=reply(DATA))
    lab.study(pack=None)
    lab.ready_to_judge()


def test_a_check_with_nothing_to_look_for_does_not_pass(lab):
    use_their_server(lab, guidance=reply("Be careful."), usual=reply(DATA))
    lab.cqs("generate")
    assert "unknown_guidance" in lab.cqs("sanitize-verify", status=1)


def test_a_study_with_no_guidance_at_all_needs_no_pack(lab):
    toolless(lab, judges=only("openai"))
    lab.study(pack=None)
    lab.ready_to_judge()
    for command in ("judge", "audit"):
        lab.cqs(command)


@pytest.mark.parametrize(
    ("carried", "status"),
    [
        ({"tables": {"B19049": TITLE}}, 0),
        ({"variables": [{"label": f"Estimate!!{TITLE}"}]}, 0),
        ({"title": ITEM["text"]}, 1),
        ({"note": ITEM["text"][10:]}, 1),
    ],
    ids=["title", "label", "the whole item as a title", "a part as a note"],
)
def test_a_title_that_an_item_quotes_is_no_leak(lab, carried, status):
    bundle = {"guidance": [ITEM]}
    use_their_server(
        lab, guidance=reply(bundle), usual=reply(DATA | carried | {"pragmatics": bundle})
    )
    lab.cqs("generate", status=status)
    lab.cqs("sanitize-verify", status=status)


def test_a_short_key_or_tool_name_takes_only_sentences_that_name_it():
    kept = "Pass multiple ids. A tip is a gratuity. It can help you."
    tool = ToolSpec(name="get", description=f"{kept} See the tips. Call `help`.", input_schema={})
    assert neutral_tool(tool, Server(guidance_key="tips", guidance_tool="help")).description == kept


@pytest.mark.parametrize("own", ["06", "answer", "plain-answer"])
def test_an_id_that_data_or_an_answer_could_hold_by_itself_is_no_leak(lab, own):
    bundle = {"guidance": [{"context_id": own, "text": ADVICE}]}
    data = DATA | {"kind": "plain-answer", "pragmatics": bundle}
    use_their_server(lab, guidance=reply(bundle), usual=reply(data))
    lab.ready_to_judge()
    returned = {r.condition: r.pragmatics_returned for r in lab.run.responses()}
    assert returned == {"control": [], "pragmatics": [own]}


def detector_after(guidance):
    """As control's is, once another server's guidance tool has returned this."""
    study = load_study("full").model_copy(update={"server": Server(command=["theirs"])})
    detector, tool = LeakDetector(study, {}), study.server.guidance_tool
    detector.learn(ToolCall(tool_name=tool, arguments={}, result=guidance, model_saw=""))
    return lambda data: list(detector._in_result("get_census_data", as_text(data), False))


MORE = "Never compare two five-year periods that overlap, because they share most of their sample."
LABEL = "Median household income in the past 12 months (in 2024 inflation-adjusted dollars) by age"


@pytest.mark.parametrize(
    "guidance",
    [
        f"{ADVICE}\n\n{MORE}",
        {"context_id": "OWN-MOE-001", "text": f"{ADVICE} {MORE}"},
        {"context_id": "OWN-MOE-001", "text": MORE, "action": ADVICE},
        {"rules": [{"title": ADVICE, "why": MORE}]},
        {"tables": {"B19013": {"tip": ADVICE.rstrip(".")}}},
        ADVICE.upper(),
        f'Say: "{ADVICE}"',
        *({key: ADVICE.rstrip(".")} for key in ("suitable", "tableNote", "document")),
    ],
    ids=range(10),
)
@pytest.mark.parametrize(
    "carried",
    [
        {"note": ADVICE},
        {"table_note": ADVICE.rstrip(".")},
        {"suitable_use": ADVICE.rstrip(".")},
        {"table": {"note": ADVICE}},
        {"dataset": {"notes": [ADVICE]}},
    ],
    ids=lambda carried: next(iter(carried)),
)
def test_advice_is_found_wherever_either_side_puts_it(guidance, carried):
    assert detector_after(guidance)(DATA | carried)


@pytest.mark.parametrize(
    "data",
    [
        {"description": TITLE},
        {"data": [[TITLE, "state"], ["71234", "06"]]},
        f"{TITLE},state\n71234,06",
        {"variables": {"B19049_001E": TITLE}},
    ],
    ids=["description", "header", "csv", "by code"],
)
def test_a_title_that_an_item_names_is_no_leak_wherever_the_data_has_it(data):
    assert not detector_after(ITEM)(data)


@pytest.mark.parametrize(
    "both",
    [
        {"url": "https://www.census.gov/programs-surveys/acs/data.html"},
        {"updated": "2025-01-30T00:00:00.000Z"},
        {"citation": "Smith (2020). How to read the margins of error of small areas."},
        {"source_document": "How to read the margins of error of small areas."},
        {"source_citation": "U.S. Census Bureau, American Community Survey 5-Year Estimates"},
        {"see": TITLE},
        {"tables": [LABEL]},
    ],
    ids=lambda both: next(iter(both)),
)
def test_what_names_a_thing_is_no_advice(both):
    leaks_in = detector_after({"tip": ADVICE} | both)
    assert leaks_in({"note": ADVICE}) and not leaks_in(DATA | both)


def test_a_sentence_on_guidance_goes_whole_and_the_user_is_told(lab):
    said = "Fetch figures. The pragmatics field holds advice, e.g. never compare such periods."
    use_their_server(lab, description=said)
    assert 'get_methodology_guidance: "Fetch figures."' in lab.cqs("generate")
    assert {r.tools[0].description for r in lab.run.responses()} == {"Fetch figures."}
