"""What the four wire protocols share: the frame of a vendor, and the rules that they enforce."""

import base64
import hashlib
import itertools
import json
import re

from tests.support.vendors.http import HttpReply
from tests.support.vendors.script import Call, Fault

_serial = itertools.count(1)


class Refusal(Exception):
    """A request that the real service would turn down."""

    def __init__(self, message, fault="rejected"):
        super().__init__(message)
        self.fault = Fault(fault, message=message)


class Wire:
    """One vendor. A subclass gives `routes`, `read`, `render` and `error`."""

    vendor = ""
    routes = ()  # (method, pattern of the path, operation, name of the handler)

    def __init__(self, server):
        self.server = server

    def key_of(self, headers):
        return headers.get("authorization", "").removeprefix("Bearer ")

    def account_fault(self, operation, headers):
        """What the account's own state does to a request with a good key."""
        return

    def sampling(self, names):
        """More fields to allow."""
        return f" {names}" * self.server.sampling

    def take(self, body, raw=None, model=None, **fields):
        """Record a generation request, and decide its outcome."""
        raw = raw or json.dumps(body).encode()
        call = Call(self.vendor, model or body.get("model"), raw, **fields)
        try:
            self.read(body, call)
            self.server.require_model(self.vendor, call.model)
        except Refusal as refusal:
            call.rejection = str(refusal)
            self.server.record(call)
            return call, refusal.fault
        self.server.record(call)
        return call, self.server.outcome_of(call)

    async def generate(self, request, model=None):
        body = json.loads(request.body)
        call, outcome = self.take(body, request.body, model, headers=request.headers)
        await self.server.work_on(call, outcome)
        if isinstance(outcome, Fault):
            return self.fail(outcome)
        return HttpReply(self.render(call, outcome))

    def fail(self, fault):
        page, html = b"<html><body>Proxy says no.</body></html>", {"content-type": "text/html"}
        match fault.name:
            case "drop" | "lost_reply":
                return HttpReply(delivery="drop")
            case "hang" | "torn":
                return HttpReply({"id": "never finished"}, delivery=fault.name)
            case "bad_gateway":
                return HttpReply(page, 502, html)
            case "not_json":
                return HttpReply(page, 200, html)
            case "not_a_reply":
                return HttpReply({"ok": True})
        return self.error(fault)


def new_id(prefix):
    return f"{prefix}{next(_serial):08d}"


def sign(*things):
    """Stands for a vendor's signature over what it saw and said."""
    digest = hashlib.sha256(json.dumps(things, sort_keys=True).encode()).digest()
    return base64.b64encode(digest).decode()


def require(condition, message):
    if not condition:
        raise Refusal(message)


def require_only(body, allowed):
    extra = sorted(set(body) - set(allowed.split()))
    require(not extra, f"Unsupported parameter: {', '.join(extra)}")


def with_usage(reply, field, answer, input_name, *output_names):
    """The reply without the counts that the answer leaves unreported."""
    if set(answer.unreported) == {"input", "output"}:
        del reply[field]
    elif answer.unreported:
        for name in [input_name] if "input" in answer.unreported else output_names:
            reply[field].pop(name, None)
    return reply


def require_effort(effort, known):
    if effort and effort not in known.split():
        raise Refusal(f"The effort '{effort}' is not supported with this model.", "bad_setting")


def retry_headers(fault):
    return {} if fault.retry_after_s is None else {"retry-after": f"{fault.retry_after_s:g}"}


def text_of(content):
    if isinstance(content, str):
        return content
    return "".join(part.get("text", "") for part in content or [])


def subschemas(schema):
    if isinstance(schema, dict):
        yield schema
        for key in ("properties", "$defs", "definitions"):
            for part in schema.get(key, {}).values():
                yield from subschemas(part)
        for key in ("anyOf", "oneOf", "allOf", "prefixItems"):
            for part in schema.get(key, []):
                yield from subschemas(part)
        yield from subschemas(schema.get("items"))


def require_tool(name, schema):
    require(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name), f"Invalid tool name: {name}")
    require(schema.get("type") == "object", f"{name}: the schema must be of type object")
    combined = {"oneOf", "anyOf", "allOf"} & set(schema)
    require(not combined, f"{name}: {combined} is not supported at the top level")


def require_closed_objects(schema):
    for part in subschemas(schema):
        if part.get("type") == "object":
            closed = part.get("additionalProperties") is False
            require(closed, "Invalid schema: 'additionalProperties' must be false")


def require_custom_ids(ids):
    require(ids, "A batch needs at least one request")
    require(len(set(ids)) == len(ids), "custom_id must be unique")
    require(all(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", each) for each in ids), "Invalid custom_id")
