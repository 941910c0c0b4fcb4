"""A stand-in for Anthropic's Messages API, on loopback."""

import json
import re
import threading
import uuid
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from support.anthropic_rules import refusal, schema_of, thinks
from support.scripted import Call, any_role, text_and_stop

# What a model spends when it thinks. It counts against `max_tokens`, and comes first.
THINKING_TOKENS = 1500


@dataclass
class HttpError:
    status: int
    kind: str
    message: str


EXPIRED = HttpError(0, "expired", "")


def _error(kind, message):
    return {"type": "error", "error": {"type": kind, "message": message}}


def _text(content):
    return content if isinstance(content, str) else "\n".join(block.get("text", "") for block in content)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # Some tests kill the caller.
            super().handle()

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if "/batches" in self.path:
            ids = [request["custom_id"] for request in body["requests"]]
            if len(set(ids)) < len(ids) or not all(re.fullmatch(r"[a-zA-Z0-9_-]{1,64}", each) for each in ids):
                return self._send(400, _error("invalid_request_error", "custom_id must be unique and short"))
            self.server.batches.append([self._result(request) for request in body["requests"]])
            return self._send(200, self._batch(len(self.server.batches) - 1, "in_progress"))
        status, message = self._reply(body)
        return self._send(status, _events(message) if status == 200 and body.get("stream") else message)

    def do_GET(self):
        """A batch has ended when it is first asked about, unless the server holds it. Results come last to first."""
        number = int(re.search(r"batch_(\d+)", self.path)[1])
        if number in self.server.deleted:
            return self._send(404, _error("not_found_error", "No such batch"))
        if self.server.holds_batches:
            self.server.polled.set()
            return self._send(200, self._batch(number, "in_progress"))
        if "/results" in self.path:
            return self._send(200, "\n".join(map(json.dumps, reversed(self.server.batches[number]))))
        return self._send(200, self._batch(number, "ended"))

    def _result(self, request):
        status, message = self._reply(request["params"])
        result = {"type": "succeeded", "message": message} if status == 200 else {"type": "errored", "error": message}
        return {"custom_id": request["custom_id"], "result": result if status else {"type": "expired"}}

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
        if reason := refusal(body):
            return 400, _error("invalid_request_error", reason)
        said = "\n".join(_text(message["content"]) for message in body["messages"])
        call = Call(body["model"], _text(body.get("system", "")), said, schema_of(body))
        self.server.credentials.append(self.headers["x-api-key"] or self.headers["authorization"].split()[-1])
        self.server.calls.append(call)
        self.server.bodies.append(body)
        reply = self.server.script(call)
        if isinstance(reply, HttpError):
            return reply.status, _error(reply.kind, reply.message)
        text, stop = text_and_stop(reply)
        content = [{"type": "text", "text": text}]
        if thinks(body):
            thought = {"type": "thinking", "thinking": "Let me think.", "signature": "signed"}
            content, stop = (
                ([thought, *content], stop) if body["max_tokens"] > THINKING_TOKENS else ([thought], "max_tokens")
            )
        return 200, {
            "id": f"msg_{uuid.uuid4().hex}",
            "type": "message",
            "role": "assistant",
            "model": body["model"],
            "content": content,
            "stop_reason": stop or "end_turn",
            "usage": {**self.server.usage, "output_tokens_details": {"thinking_tokens": int(thinks(body))}},
        }

    def _send(self, status, content):
        streamed = isinstance(content, str)
        data = (content if streamed else json.dumps(content)).encode()
        self.send_response(status)
        self.send_header("content-type", "text/event-stream" if streamed else "application/json")
        self.send_header("content-length", str(len(data)))
        self.send_header("retry-after", self.server.retry_after)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *args):
        pass


def _events(message):
    events = [("message_start", {"message": {**message, "content": [], "stop_reason": None}})]
    for index, block in enumerate(message["content"]):
        fields = [field for field in block if field != "type"]
        empty = block | dict.fromkeys(fields, "")
        events.append(("content_block_start", {"index": index, "content_block": empty}))
        for field in fields:
            delta = {"type": f"{field}_delta", field: block[field]}
            events.append(("content_block_delta", {"index": index, "delta": delta}))
        events.append(("content_block_stop", {"index": index}))
    events += [
        ("message_delta", {"delta": {"stop_reason": message["stop_reason"]}, "usage": message["usage"]}),
        ("message_stop", {}),
    ]
    return "".join(f"event: {name}\ndata: {json.dumps({'type': name, **data})}\n\n" for name, data in events)


class StandIn(ThreadingHTTPServer):
    request_queue_size = 128
    block_on_close = False

    def __init__(self, handler=Handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script = any_role
        self.calls = []
        self.bodies = []
        self.batches = []
        self.holds_batches = False
        self.polled = threading.Event()
        self.deleted = set()
        self.retry_after = "0"
        self.credentials = []
        self.usage = {"input_tokens": 10, "output_tokens": 5}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *args):
        self.shutdown()
        self.server_close()
