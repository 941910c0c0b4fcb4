"""A stand-in for servers that speak OpenAI's chat protocol, on loopback."""

import json
from dataclasses import dataclass

from support.anthropic import THINKING_TOKENS, Handler, StandIn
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
        self._send(404, {})

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        wanted, model = body.get("response_format", {}).get("json_schema", {}), body["model"]
        reason = wanted.get("strict") and _strict_refusal(wanted["schema"])
        if model == "plain" and "reasoning_effort" in body:
            reason = "Unrecognized request argument supplied: reasoning_effort"
        if reason:
            return self._send(400, {"error": {"message": reason, "type": "invalid_request_error"}})
        call = Call(model, body["messages"][0]["content"], body["messages"][-1]["content"], wanted.get("schema"))
        self.server.calls.append(call)
        self.server.bodies.append(body)
        reply = self.server.script(call)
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
        return self._send(200, completion)


def chat_stand_in():
    return StandIn(_Handler)
