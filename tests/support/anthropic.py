"""A stand-in for Anthropic's Messages API, on loopback."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from support.scripted import Call, any_role, text_and_stop


@dataclass
class HttpError:
    status: int
    kind: str
    message: str


def _text(content):
    return content if isinstance(content, str) else "\n".join(block.get("text", "") for block in content)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        said = "\n".join(_text(message["content"]) for message in body["messages"])
        wanted = body.get("output_format") or body.get("output_config", {}).get("format") or {}
        call = Call(body["model"], _text(body.get("system", "")), said, wanted.get("schema"))
        self.server.calls.append(call)
        self.server.bodies.append(body)
        reply = self.server.script(call)
        if isinstance(reply, HttpError):
            return self._send(reply.status, {"type": "error", "error": {"type": reply.kind, "message": reply.message}})
        text, stop = text_and_stop(reply)
        message = {
            "id": "msg_1",
            "type": "message",
            "role": "assistant",
            "model": body["model"],
            "content": [{"type": "text", "text": text}],
            "stop_reason": stop or "end_turn",
            "usage": {"input_tokens": 10, "output_tokens": 5},
        }
        return self._send(200, _events(message) if body.get("stream") else message)

    def _send(self, status, content):
        streamed = isinstance(content, str)
        data = (content if streamed else json.dumps(content)).encode()
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("content-type", "text/event-stream" if streamed else "application/json")
            self.send_header("content-length", str(len(data)))
            self.send_header("retry-after-ms", "1")
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *args):
        pass


def _events(message):
    events = [
        ("message_start", {"message": {**message, "content": [], "stop_reason": None}}),
        ("content_block_start", {"index": 0, "content_block": {"type": "text", "text": ""}}),
        ("content_block_delta", {"index": 0, "delta": {"type": "text_delta", "text": message["content"][0]["text"]}}),
        ("content_block_stop", {"index": 0}),
        ("message_delta", {"delta": {"stop_reason": message["stop_reason"]}, "usage": message["usage"]}),
        ("message_stop", {}),
    ]
    return "".join(f"event: {name}\ndata: {json.dumps({'type': name, **data})}\n\n" for name, data in events)


class StandIn(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script = any_role
        self.calls = []
        self.bodies = []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *args):
        self.shutdown()
        self.server_close()
