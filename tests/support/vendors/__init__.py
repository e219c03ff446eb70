"""Anthropic, OpenAI, Gemini and an OpenAI-compatible server, on one loopback port.

    def respond(call):
        if call.vendor == "google" and call.number >= 250:
            return Fault("daily_quota")
        if call.schema:
            return Answer(json.dumps(fill_schema(call.schema)))
        if call.allow_tools and not call.tool_results:
            return Answer(tool_calls=[("get_census_data", {"state": "24"})])
        return "About 570,000 people."

    with Vendors(respond, latency_s=0.2) as vendors:
        subprocess.run(["cqs", "all", "--study", "full"], env=os.environ | vendors.env)
        assert not any("pragmatics" in call.user for call in vendors.calls if call.schema)
        assert vendors.peak["google"] <= 8

An `openai-compatible` model takes `base_url: {vendors.compatible_url}`. Like the real ones, the
servers reject a bad key, an unknown model, sampling parameters, a history that lacks its
reasoning, and an unanswered tool call. `Fault` lists the failures that can be asked for.

A batch ends at once, with its results in reverse order, unless `hold_batches` is set:

    vendors.hold_batches = True
    ...                                      # submit: it stays pending
    vendors.batches[0].finish()              # or .expire(finished=3), or .fail()
    vendors.fail_next("submit", Fault("lost_reply"))    # accepted, but the reply never comes

They are as strict as the live services are reported to be. Gemini serves a preview model in
`v1beta` alone, and its batches ignore `responseJsonSchema`. GPT-5.2 reasons only if `call.effort`
is set. The rest depends on the account, so a test asks for it:

    vendors.workspace = "wrkspc_1"           # Anthropic needs ANTHROPIC_WORKSPACE_ID
    vendors.restricted_key = True            # OpenAI answers a look-up with 403
    vendors.queue_limit = 20_000             # OpenAI fails a batch that takes its queue past this
    Fault("no_billing"), Fault("spend_limit")
    Answer(refused=True, category="reasoning_extraction")
    Answer("Text.", unreported=("input", "output"))

A batch past the queue's limit is in `batches`, with `fault == "queue_full"`. Its requests are not
in `calls`, since none was run.
"""

from tests.support.vendors.script import (
    FAULTS,
    Answer,
    Batch,
    Call,
    Fault,
    default_answer,
    fill_schema,
)
from tests.support.vendors.server import KEYS, Vendors

__all__ = [
    "FAULTS",
    "KEYS",
    "Answer",
    "Batch",
    "Call",
    "Fault",
    "Vendors",
    "default_answer",
    "fill_schema",
]
