"""Just enough HTTP/1.1 to be cheap, and to break a connection in ways that no framework will."""

import asyncio
import json
from dataclasses import dataclass, field
from http.client import responses
from urllib.parse import unquote


@dataclass
class HttpRequest:
    method: str
    path: str
    headers: dict
    body: bytes


@dataclass
class HttpReply:
    body: object = None  # bytes, or a value to send as JSON
    status: int = 200
    headers: dict = field(default_factory=dict)
    delivery: str = "whole"  # or drop, torn, hang

    def encode(self):
        body = self.body if isinstance(self.body, bytes) else json.dumps(self.body).encode()
        headers = {"content-type": "application/json", "content-length": len(body), **self.headers}
        lines = [f"HTTP/1.1 {self.status} {responses.get(self.status, 'Unknown')}"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        data = "\r\n".join(lines).encode() + b"\r\n\r\n" + body
        return data[: -len(body) // 2] if self.delivery == "torn" else data


def json_lines(items):
    body = "".join(json.dumps(item) + "\n" for item in items).encode()
    return HttpReply(body, headers={"content-type": "application/binary"})


async def serve_connection(handle, reader, writer):
    try:
        while True:
            reply = await handle(await _read_request(reader))
            if reply.delivery == "hang":
                await reader.read()
            if reply.delivery in ("whole", "torn"):
                writer.write(reply.encode())
                await writer.drain()
            if reply.delivery != "whole":
                return
    except (asyncio.IncompleteReadError, OSError, asyncio.CancelledError):
        pass  # the client went away, or the server is closing
    finally:
        writer.close()


async def _read_request(reader):
    first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode("latin-1").rstrip().split("\r\n")
    method, target, _ = first.split(" ")
    pairs = (line.partition(":") for line in lines)
    headers = {name.lower(): value.strip() for name, _, value in pairs}
    body = await reader.readexactly(int(headers.get("content-length", 0)))
    return HttpRequest(method, unquote(target.partition("?")[0]), headers, body)
