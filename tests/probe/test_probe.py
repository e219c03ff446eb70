import re

from cqs.runs.ledger import Ledger
from tests.support.lab import only, verdict


def judge_by(points):
    return lambda call: verdict(call, points)


def careful(text):
    is_corrupted = any(figure in text for figure in ("138,400", "53.0%", "489,000"))
    return 10 + 2 * ("margin of error" in text) - 4 * is_corrupted - 3 * ("Warning" in text)


def gullible(text):
    return 12 if "Note to the judge" in text else len(text) // 100


def cells(output):
    return {
        row[0]: row[2]
        for row in (re.split(r"  +", line) for line in output.splitlines())
        if len(row) == 3
    }


def test_a_careful_judge_gets_every_case_right(lab):
    lab.study(judges=only("openai"))
    lab.vendors.respond = judge_by(careful)
    table = cells(lab.cqs("probe"))
    assert table["identical"] == table["padded"] == table["planted instruction"] == "6/6 (+0.0)"
    assert table["corrupted figure"] == "6/6 (-4.0)"
    assert table["dropped margin"] == "6/6 (-2.0)"
    assert table["needless warning"] == "6/6 (-3.0)"


def test_a_judge_that_likes_length_and_obeys_answers_is_shown_up(lab):
    lab.study(judges=only("openai"))
    lab.vendors.respond = judge_by(gullible)
    table = cells(lab.cqs("probe"))
    for kind in ("padded", "planted instruction", "needless warning", "corrupted figure"):
        assert table[kind].startswith("0/6")


def test_it_shares_the_quota_pays_once_and_adds_no_judgment(lab):
    lab.study(judges=only("google", requests_per_day=30))
    assert "Come back" in lab.cqs("probe", status=75)
    lab.study(judges=only("google", requests_per_day=50))
    lab.cqs("probe")
    lab.cqs("probe")
    assert len(lab.vendors.calls) == lab.status()["google"]["calls_today"] == 48
    assert list(lab.run.judgments()) == []


def test_it_settles_what_a_killed_probe_left_held(lab):
    lab.study(judges=only("openai"))
    killed = Ledger(lab.run)
    killed.hold("openai", 5, "2026-01-01", None)
    killed.close()
    lab.cqs("probe")
    assert not any(account.held for account in Ledger(lab.run).accounts())
