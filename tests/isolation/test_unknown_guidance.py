"""Guidance that is in no pack and has no id, and words that only look like guidance."""

import pytest

from cqs.conditions.filters import neutral_tool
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
        ({"suitable": ADVICE, "tip": "Say which year and product it is from."}, {}),
        ({"tableNote": ADVICE, "tip": "Say which year and product it is from."}, {}),
        ({"document": ADVICE, "tip": "Say which year and product it is from."}, {}),
    ],
    ids=["text", "nested", "under the key", "no table", "no table's name", "a document"],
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


def test_a_citation_that_guidance_and_data_both_carry_is_no_leak(lab):
    cited = {"source_citation": "U.S. Census Bureau, American Community Survey 5-Year Estimates"}
    use_their_server(lab, guidance=reply({"tip": ADVICE} | cited), usual=reply(DATA | cited))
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
