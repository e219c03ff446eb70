import pytest

from cqs.providers import open_provider
from cqs.providers.base import BatchProvider, VendorError
from tests.providers.calling import ALL, HOSTED, SCHEMA, ask, call, spec_of
from tests.support.vendors import Answer, Fault

every_vendor = pytest.mark.parametrize("vendor", HOSTED)


def submit(spec, *names):
    return call(spec, "submit", {name: ask(name, json_schema=SCHEMA) for name in names})


def test_the_three_hosted_vendors_have_batches(vendors):
    providers = {vendor: open_provider(spec_of(vendors, vendor)) for vendor in ALL}
    assert [v for v, provider in providers.items() if isinstance(provider, BatchProvider)] == HOSTED


@every_vendor
def test_a_batch_is_pending_and_then_collected_by_id(vendors, vendor):
    vendors.hold_batches = True
    vendors.respond = lambda call: f"To {call.user}\u2028é"
    spec = spec_of(vendors, vendor)
    batch_id = submit(spec, "a", "b-2", "c_3")
    assert call(spec, "collect", batch_id) is None
    vendors.batches[0].finish()
    replies = call(spec, "collect", batch_id)
    assert {name: reply.text for name, reply in replies.items()} == {
        name: f"To {name}\u2028é" for name in ("a", "b-2", "c_3")
    }
    assert all(reply.stop == "end" and reply.usage.input_tokens for reply in replies.values())


@every_vendor
def test_a_batch_item_is_the_same_request_as_a_live_call(vendors, vendor):
    spec = spec_of(vendors, vendor, effort="low")
    submit(spec, "a")
    call(spec, "generate", ask("a", json_schema=SCHEMA))
    batched, live = vendors.calls
    bodies = [batched.body, live.body]
    if vendor == "google":  # whose batches need the schema in another form
        del bodies[0]["generationConfig"]["responseSchema"]
        del bodies[1]["generationConfig"]["responseJsonSchema"]
    assert (batched.batch, live.batch, bodies[0]) == (True, False, bodies[1])
    assert batched.effort == "low"


@every_vendor
def test_items_fail_one_by_one(vendors, vendor):
    kinds = {
        "rejected": "rejected",
        "overload": "overload",
        "server_error": "overload",
        "rate_limit": "rate_limit",
        "no_credit": "no_credit",
        "not_a_reply": "connection",
    }
    vendors.respond = lambda call: (
        Fault(call.user) if call.user in kinds else Answer("Text", truncated=call.user == "cut")
    )
    spec = spec_of(vendors, vendor)
    outcomes = call(spec, "collect", submit(spec, "whole", *kinds, "cut"))
    assert (outcomes.pop("whole").stop, outcomes.pop("cut").stop) == ("end", "max_tokens")
    assert {name: error.kind for name, error in outcomes.items()} == kinds


@every_vendor
def test_expired_items_are_absent(vendors, vendor):
    spec = spec_of(vendors, vendor)
    batch_id = submit(spec, "a", "b", "c")
    vendors.batches[0].expire(finished=1)
    outcomes = call(spec, "collect", batch_id, ["a", "b", "c"])
    assert list(outcomes) == ([] if vendor == "google" else ["a"])


@pytest.mark.parametrize(
    ("vendor", "cause"), [("openai", "500: The server had"), ("google", "500: The batch failed")]
)
def test_a_batch_that_fails_whole_gives_each_item_the_cause(vendors, vendor, cause):
    spec = spec_of(vendors, vendor)
    batch_id = submit(spec, "a", "b")
    vendors.batches[0].fail()
    outcomes = call(spec, "collect", batch_id, ["a", "b"])
    assert sorted(outcomes) == ["a", "b"]
    assert all(cause in str(error) for error in outcomes.values())


def test_a_cancelled_batch_is_over_with_nothing_in_it(vendors):
    spec = spec_of(vendors, "anthropic")
    batch_id = submit(spec, "a")
    vendors.batches[0].fail()
    assert call(spec, "collect", batch_id, ["a"]) == {}


@every_vendor
@pytest.mark.parametrize(
    ("fault", "kind"),
    [
        ("lost_reply", "connection"),
        ("not_a_reply", "connection"),
        ("overload", "overload"),
        ("rate_limit", "rate_limit"),
    ],
)
def test_a_failed_submission_is_sent_once_and_never_called_unsent(vendors, vendor, fault, kind):
    vendors.fail_next("submit", Fault(fault))
    with pytest.raises(VendorError) as caught:
        submit(spec_of(vendors, vendor), "a")
    assert (caught.value.kind, caught.value.nothing_sent) == (kind, False)
    assert vendors.requests.count((vendor, "submit")) == 1
    assert len(vendors.batches) == (fault == "lost_reply")


@pytest.mark.parametrize("fault", ["lost_reply", "server_error", "not_a_reply"])
def test_a_failed_upload_cannot_have_started_a_batch(vendors, fault):
    vendors.fail_next("upload", Fault(fault))
    with pytest.raises(VendorError) as caught:
        submit(spec_of(vendors, "openai"), "a")
    assert caught.value.nothing_sent and vendors.requests == [("openai", "upload")]


@pytest.mark.parametrize(
    ("vendor", "operation"),
    [*((vendor, "poll") for vendor in HOSTED), ("anthropic", "download"), ("openai", "download")],
)
@pytest.mark.parametrize("fault", ["torn", "not_json", "not_a_reply", "overload"])
def test_a_failed_collection_is_not_taken_for_expiry(vendors, vendor, operation, fault):
    spec = spec_of(vendors, vendor)
    batch_id = submit(spec, "a", "b")
    vendors.fail_next(operation, Fault(fault))
    with pytest.raises(VendorError) as caught:
        call(spec, "collect", batch_id)
    assert caught.value.kind in ("connection", "overload")
    assert sorted(call(spec, "collect", batch_id)) == ["a", "b"]


@every_vendor
def test_a_mistyped_batch_id_is_rejected(vendors, vendor):
    with pytest.raises(VendorError, match="404") as caught:
        call(spec_of(vendors, vendor), "collect", "batch 1?")
    assert caught.value.kind == "rejected"
