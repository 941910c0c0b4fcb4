"""The `claude-cli` Inspect provider: `claude -p` as a plain, isolated completion under the user's own login."""

import json
import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import anyio
from inspect_ai.model import ChatMessage, GenerateConfig, ModelAPI, ModelOutput, ModelUsage
from inspect_ai.tool import ToolChoice, ToolInfo

from attractor.errors import AttractorError, PausedError
from attractor.memory.wording import one_line
from attractor.models.claude_login import login
from attractor.models.thinking import thinking

_ISOLATED = ["--tools", "", "--strict-mcp-config", "--setting-sources", "", "--no-session-persistence"]
_STREAMED = ["--output-format", "stream-json", "--verbose", "--include-partial-messages"]
_LIMIT = re.compile(r"usage limit|hit your .*limit|limit reached|out of extra usage|credit balance", re.IGNORECASE)
_LOGIN = re.compile(r"/login|not logged in|failed to authenticate|invalid api key", re.IGNORECASE)


class _CallError(Exception):
    def __init__(self, message: str, status_code: int | None = None) -> None:
        super().__init__(message)
        self.status_code = status_code


class _NoResultError(Exception):
    pass


class ClaudeCliAPI(ModelAPI):
    """Schemas are not sent: the CLI would turn one into a tool call, and show it in the process list."""

    def __init__(self, model_name: str, **settings: Any) -> None:
        super().__init__(model_name, **settings)
        program = shutil.which("claude")
        if program is None:
            raise AttractorError(
                f"Cannot use the model '{model_name}': it would run through Claude Code, and `claude` is not on "
                "the PATH. Other models are named like embedded/granite-3.3-2b or anthropic/claude-haiku-4-5."
            )
        if not re.fullmatch(r"\w[\w.:@/\[\]-]*", model_name):
            raise AttractorError(f"'{model_name}' is not a model's name.")
        self._program = str(Path(program).absolute())

    def max_connections(self) -> int:
        return 4

    def max_tokens(self) -> int:
        return 4000

    def should_retry(self, ex: Exception) -> bool:
        """Claude Code retries the API's errors itself, since only it can read `Retry-After`."""
        return isinstance(ex, _NoResultError)

    async def generate(
        self, input: list[ChatMessage], tools: list[ToolInfo], tool_choice: ToolChoice, config: GenerateConfig
    ) -> ModelOutput:
        turns = [message for message in input if message.role != "system"]
        if tools or [message.role for message in turns] != ["user"]:
            raise AttractorError("claude-cli takes one user message and no tools.")
        system = "\n\n".join(message.text for message in input if message.role == "system")
        # Text that starts with a slash would run as a command, and report success.
        user = f"Message:\n{turns[0].text}" if turns[0].text.lstrip().startswith(("/", "!")) else turns[0].text
        return _output(self.model_name, await self._run(system or "You are a helpful assistant.", user, config))

    async def _run(self, system: str, user: str, config: GenerateConfig) -> list[dict[str, Any]]:
        effort = None if config.reasoning_effort == "none" else config.reasoning_effort
        login_settings, inherited = login()
        inherited.pop("CLAUDE_CODE_EFFORT_LEVEL", None)
        environment = {
            **inherited,
            **({"ANTHROPIC_BASE_URL": self.base_url} if self.base_url else {}),
            **({"CLAUDE_CODE_EFFORT_LEVEL": effort} if effort else {}),
            # Left to itself, an older model may think for all but one token of the limit.
            "MAX_THINKING_TOKENS": str(thinking(f"claude-cli/{self.model_name}", effort).allowance if effort else 0),
            "ATTRACTOR_INSIDE_CALL": "1",  # Our hook ignores such sessions.
            "CLAUDE_CODE_DISABLE_ATTACHMENTS": "1",  # Or `@path` in the text would attach that file.
            "CLAUDE_CODE_MAX_OUTPUT_TOKENS": str(config.max_tokens),
            "CLAUDE_CODE_MAX_RETRIES": str(2 if config.max_retries is None else config.max_retries),
        }
        with TemporaryDirectory() as scratch:
            instructions, empty = Path(scratch, "system.txt"), Path(scratch, "empty")
            instructions.write_text(system, encoding="utf-8")
            settings = Path(scratch, "settings.json")
            settings.write_text(json.dumps(login_settings), encoding="utf-8")
            empty.mkdir()
            command = [self._program, "-p", "--model", self.model_name, *_ISOLATED, *_STREAMED]
            command += ["--system-prompt-file", str(instructions), "--settings", str(settings)]
            done = await anyio.run_process(command, input=user.encode(), cwd=empty, env=environment, check=False)
            events = [json.loads(line) for line in done.stdout.splitlines() if line.startswith(b"{")]
            if not any(event.get("type") == "result" for event in events):
                said = one_line((done.stderr or done.stdout).decode(errors="replace"), 300)
                raise _NoResultError(f"claude ended with code {done.returncode} and no result: {said}")
            return events


@dataclass
class _Message:
    model: str
    text: str = ""
    thought: bool = False
    stop_reason: str | None = None


def _messages(events: list[dict[str, Any]]) -> list[_Message]:
    """The model's finished messages, in order. Each block of one is an event of its own, and so is its stop reason."""
    by_id: dict[str, _Message] = {}
    streaming = _Message("")
    for event in events:
        inner = event.get("event", {}) if event.get("type") == "stream_event" else {}
        if inner.get("type") == "message_start":
            streaming = by_id.setdefault(inner["message"]["id"], _Message(inner["message"]["model"]))
        elif inner.get("type") == "message_delta":
            streaming.stop_reason = inner["delta"].get("stop_reason")
        elif event.get("type") == "assistant" and not event.get("error"):
            part = event["message"]
            message = by_id.setdefault(part["id"], _Message(part["model"]))
            message.stop_reason = message.stop_reason or part.get("stop_reason")
            for block in part["content"]:
                message.text += block.get("text", "")
                message.thought |= "thinking" in block["type"]
    return [message for message in by_id.values() if message.stop_reason]


def _output(name: str, events: list[dict[str, Any]]) -> ModelOutput:
    """After a refusal or at the token limit, the CLI asks again by itself and reports only the last message. The
    first is the one that the API would have given."""
    result = next(event for event in events if event.get("type") == "result")
    text, status = str(result.get("result") or ""), result.get("api_error_status")
    first = next(iter(_messages(events)), _Message(name, text, stop_reason=result.get("stop_reason")))
    if first.stop_reason == "refusal":
        output = ModelOutput.from_content(first.model, "", "content_filter")
    elif first.stop_reason == "max_tokens":
        output = ModelOutput.from_content(first.model, first.text, "max_tokens")
    elif result.get("terminal_reason") == "prompt_too_long":
        output = ModelOutput.from_content(first.model, text, "model_length")
    elif result.get("is_error"):
        if status == 429 or _LIMIT.search(text):
            raise PausedError(f"Claude Code has reached a usage limit ({text}). Run the same command later to go on.")
        if status == 401 or _LOGIN.search(text):
            raise PausedError(
                f"Claude Code is not logged in ({text}). Log in, then run the same command to go on. "
                f"It is not given ANTHROPIC_API_KEY: to pay with that key, name the model anthropic/{name}."
            )
        raise _CallError(text, status)
    else:
        output = ModelOutput.from_content(first.model, first.text)
    usage = result.get("usage") or {}
    kinds = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens", "output_tokens")
    read, cache_read, cache_written, written = (usage.get(kind) or 0 for kind in kinds)
    output.usage = ModelUsage(
        input_tokens=read,
        input_tokens_cache_read=cache_read,
        input_tokens_cache_write=cache_written,
        output_tokens=written,
        total_tokens=read + cache_read + cache_written + written,
    )
    versions = (event["claude_code_version"] for event in events if "claude_code_version" in event)
    output.metadata = {"cli_version": next(versions, None), "thought": first.thought}
    return output
