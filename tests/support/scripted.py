"""An Inspect provider whose models are functions from a call to its reply."""

import json
import re
from dataclasses import dataclass

from inspect_ai.model import ModelAPI, ModelOutput, ModelUsage, modelapi


@dataclass
class Call:
    model: str
    system: str
    user: str
    schema: dict | None
    seed: int | None = None

    @property
    def fields(self):
        return self.schema["properties"] if self.schema else {}

    @property
    def options(self):
        return re.findall(r"^[A-J]\. (.+)$", self.user, flags=re.MULTILINE) if "its letter" in self.user else []

    @property
    def stage(self):
        stages = {"summary": "summary", "basin_updates": "update", "keywords": "consolidation"}
        stages |= {"verdict": "judgement", "basins": "seeds", "reference": "question", "memory": "mem0"}
        # Claude Code sends no schema, so there the prompt tells.
        asked = self.fields or [
            field for field in ("basin_updates", "summary", "keywords") if f'"{field}"' in self.system
        ]
        return next((stages[field] for field in asked if field in stages), "answer")


@dataclass
class Stopped:
    text: str
    reason: str


def builder(call):
    """Notes every user turn, and files it under the first basin."""
    if call.stage == "summary":
        said = re.findall(r"^User: (.{1,300})", call.user, flags=re.MULTILINE)
        return {"summary": "They talked.", "vibes": ["calm"], "notes": [{"text": s, "quote": s} for s in said]}
    if call.stage == "consolidation":
        return {"keywords": ["broad"]}
    basin = re.search(r"^- (\S+) \(", call.user, flags=re.MULTILINE)[1]
    filings = [{"note": int(n), "basin": basin} for n in re.findall(r"^(\d+)\. ", call.user, flags=re.MULTILINE)]
    return {"basin_updates": [{"id": basin, "weight_delta": 0.1}], "filings": filings}


def blind(call):
    return {"choice": call.options[0]} if call.options else "Something plain will do."


def any_role(call):
    return blind(call) if call.stage == "answer" else builder(call)


def text_and_stop(reply):
    if isinstance(reply, Stopped):
        return reply.text, reply.reason
    return (reply if isinstance(reply, str) else json.dumps(reply)), None


class Models(dict):
    def reset(self):
        self.clear()
        self.update(builder=builder, blind=blind)
        self.calls = []

    def take(self, stage=None):
        """The calls since the last look."""
        calls, self.calls = self.calls, []
        return [call for call in calls if stage in (None, call.stage)]


MODELS = Models()


@modelapi(name="scripted")
class ScriptedAPI(ModelAPI):
    def __init__(self, model_name, base_url=None, api_key=None, config=None):
        super().__init__(model_name, base_url, api_key, [], config)

    async def generate(self, input, tools, tool_choice, config):
        schema = config.response_schema and config.response_schema.json_schema.model_dump(exclude_none=True)
        call = Call(self.model_name, input[0].text, input[-1].text, schema, config.seed)
        MODELS.calls.append(call)
        text, stop = text_and_stop(MODELS[self.model_name](call))
        output = ModelOutput.from_content(self.model_name, text, stop or "stop")
        output.usage = ModelUsage(input_tokens=10, output_tokens=5, total_tokens=15)
        return output
