"""A stand-in for Anthropic's Messages API, on loopback."""

import json
import re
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
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # Some tests kill the caller.
            super().handle()

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if "/batches" in self.path:
            self.server.batches.append([self._result(request) for request in body["requests"]])
            return self._send(200, self._batch(len(self.server.batches) - 1, "in_progress"))
        status, message = self._reply(body)
        return self._send(status, _events(message) if status == 200 and body.get("stream") else message)

    def do_GET(self):
        """A batch has ended when it is first asked about, and its results come last to first."""
        number = int(re.search(r"batch_(\d+)", self.path)[1])
        if "/results" in self.path:
            return self._send(200, "\n".join(map(json.dumps, reversed(self.server.batches[number]))))
        return self._send(200, self._batch(number, "ended"))

    def _result(self, request):
        status, message = self._reply(request["params"])
        result = {"type": "succeeded", "message": message} if status == 200 else {"type": "errored", "error": message}
        return {"custom_id": request["custom_id"], "result": result}

    def _batch(self, number, status):
        kinds = [line["result"]["type"] for line in self.server.batches[number]]
        return {
            **{"id": f"batch_{number}", "type": "message_batch", "processing_status": status},
            **{"created_at": "2026-01-01T00:00:00Z", "expires_at": "2026-01-02T00:00:00Z"},
            "request_counts": {
                k: kinds.count(k) for k in ("processing", "succeeded", "errored", "canceled", "expired")
            },
            "results_url": f"{self.server.url}/v1/messages/batches/batch_{number}/results",
        }

    def _reply(self, body):
        said = "\n".join(_text(message["content"]) for message in body["messages"])
        wanted = body.get("output_format") or body.get("output_config", {}).get("format") or {}
        call = Call(body["model"], _text(body.get("system", "")), said, wanted.get("schema"))
        self.server.calls.append(call)
        self.server.bodies.append(body)
        reply = self.server.script(call)
        if isinstance(reply, HttpError):
            return reply.status, {"type": "error", "error": {"type": reply.kind, "message": reply.message}}
        text, stop = text_and_stop(reply)
        return 200, {
            "id": "msg_1",
            "type": "message",
            "role": "assistant",
            "model": body["model"],
            "content": [{"type": "text", "text": text}],
            "stop_reason": stop or "end_turn",
            "usage": {"input_tokens": 10, "output_tokens": 5},
        }

    def _send(self, status, content):
        streamed = isinstance(content, str)
        data = (content if streamed else json.dumps(content)).encode()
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
    block_on_close = False

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script = any_role
        self.calls = []
        self.bodies = []
        self.batches = []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *args):
        self.shutdown()
        self.server_close()
