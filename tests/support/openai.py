"""A stand-in for servers that speak OpenAI's chat protocol, on loopback."""

import json
import re
from dataclasses import dataclass

from support.anthropic import THINKING_TOKENS, Handler, HttpError, StandIn
from support.scripted import Call, text_and_stop


@dataclass
class Refusal:
    text: str


def _strict_refusal(node):
    closed = (
        set(node.get("required", ())) == set(node.get("properties", ())) and node.get("additionalProperties") is False
    )
    if "properties" in node and not closed:
        return "In strict mode every property must be required, and additionalProperties must be false."
    for child in (*node.get("properties", {}).values(), *node.get("anyOf", ()), node.get("items")):
        if child and (reason := _strict_refusal(child)):
            return reason
    return None


class _Handler(Handler):
    """The model `thinker` thinks unless its template is told not to, `stubborn` always does, and `plain` refuses
    any word of thinking."""

    def do_GET(self):
        if found := re.search(r"/files/results_(\d+)/content", self.path):
            return self._send(200, "\n".join(map(json.dumps, self.server.batches[int(found[1])])))
        if found := re.search(r"/batches/batch_(\d+)", self.path):
            self.server.polled.set()
            return self._send(
                200, self._batch(int(found[1]), "in_progress" if self.server.holds_batches else "completed")
            )
        return self._send(404, {})

    def do_POST(self):
        content = self.rfile.read(int(self.headers["content-length"]))
        if self.path.endswith("/files"):
            self.server.files.append([json.loads(line) for line in content.splitlines() if line.startswith(b"{")])
            return self._send(200, {"id": str(len(self.server.files) - 1), "object": "file"})
        if self.path.endswith("/batches"):
            self.server.batches.append(
                list(map(self._result, self.server.files[int(json.loads(content)["input_file_id"])]))
            )
            return self._send(200, self._batch(len(self.server.batches) - 1, "validating"))
        return self._send(*self._reply(json.loads(content)))

    def _result(self, request):
        status, body = self._reply(request["body"])
        if not status:
            return {
                "custom_id": request["custom_id"],
                "error": {"code": "batch_expired", "message": "Not run in time."},
            }
        return {"custom_id": request["custom_id"], "response": {"status_code": status, "body": body}, "error": None}

    def _batch(self, number, status):
        results = f"results_{number}" if status == "completed" else None
        return {
            "id": f"batch_{number}",
            "object": "batch",
            "status": status,
            "created_at": 0,
            "output_file_id": results,
        }

    def _reply(self, body):
        wanted, model = body.get("response_format", {}).get("json_schema", {}), body["model"]
        reason = wanted.get("strict") and _strict_refusal(wanted["schema"])
        if model == "plain" and "reasoning_effort" in body:
            reason = "Unrecognized request argument supplied: reasoning_effort"
        if reason:
            return 400, {"error": {"message": reason, "type": "invalid_request_error"}}
        call = Call(model, body["messages"][0]["content"], body["messages"][-1]["content"], wanted.get("schema"))
        self.server.calls.append(call)
        self.server.bodies.append(body)
        reply = self.server.script(call)
        if isinstance(reply, HttpError):
            return reply.status, {"error": {"message": reply.message, "type": reply.kind}}
        message, finish = {"role": "assistant", "content": None}, "stop"
        if isinstance(reply, Refusal):
            message["refusal"] = reply.text
        else:
            message["content"] = text_and_stop(reply)[0]
        if model == "stubborn" or (
            model == "thinker" and body.get("chat_template_kwargs", {}).get("enable_thinking", 1)
        ):
            message["reasoning_content"] = "Let me think."
            if body["max_tokens"] <= THINKING_TOKENS:
                message["content"], finish = "", "length"
        completion = {"id": "chat_1", "object": "chat.completion", "created": 0, "model": model}
        completion["choices"] = [{"index": 0, "message": message, "finish_reason": finish}]
        completion["usage"] = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}
        return 200, completion


def chat_stand_in():
    server = StandIn(_Handler)
    server.files = []
    return server
