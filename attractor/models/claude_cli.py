"""The `claude-cli` Inspect provider: `claude -p` as a plain, isolated completion under the user's own login."""

import json
import os
import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import anyio
from inspect_ai.model import ChatMessage, GenerateConfig, ModelAPI, ModelOutput, ModelUsage
from inspect_ai.tool import ToolChoice, ToolInfo

from attractor.errors import AttractorError, PausedError
from attractor.memory.wording import one_line

_TIMEOUT_SECONDS = 300
_ISOLATED = ["--tools", "", "--strict-mcp-config", "--setting-sources", "", "--no-session-persistence"]
_LIMIT = re.compile(r"usage limit|hit your .*limit|limit reached|out of extra usage|credit balance", re.IGNORECASE)
_LOGIN = re.compile(r"/login|not logged in|failed to authenticate|invalid api key", re.IGNORECASE)


class _CallError(Exception):
    def __init__(self, message: str, status_code: int | None = None) -> None:
        super().__init__(message)
        self.status_code = status_code


class ClaudeCliAPI(ModelAPI):
    """Schemas are not sent: the CLI would turn one into a tool call, and show it in the process list."""

    def __init__(self, model_name: str, **settings: Any) -> None:
        super().__init__(model_name, **settings)
        program = shutil.which("claude")
        if program is None:
            raise AttractorError(
                f"Cannot use the model '{model_name}': it would run through Claude Code, and `claude` is not on "
                "the PATH. Other models are named like embedded/smollm2-360m or anthropic/claude-haiku-4-5."
            )
        if not re.fullmatch(r"\w[\w.:@/\[\]-]*", model_name):
            raise AttractorError(f"'{model_name}' is not a model's name.")
        self._program = str(Path(program).absolute())

    def max_connections(self) -> int:
        return 4

    def max_tokens(self) -> int:
        return 4000

    def should_retry(self, ex: Exception) -> bool:
        return isinstance(ex, _CallError) and (ex.status_code is None or ex.status_code >= 500)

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
        thinks = config.reasoning_effort not in (None, "none")
        environment = {
            **os.environ,
            **({"ANTHROPIC_BASE_URL": self.base_url} if self.base_url else {}),
            **({"CLAUDE_CODE_EFFORT_LEVEL": str(config.reasoning_effort)} if thinks else {"MAX_THINKING_TOKENS": "0"}),
            "ATTRACTOR_INSIDE_CALL": "1",  # Our hook ignores such sessions.
            "CLAUDE_CODE_DISABLE_ATTACHMENTS": "1",  # Or `@path` in the text would attach that file.
            "CLAUDE_CODE_MAX_OUTPUT_TOKENS": str(config.max_tokens),
            "CLAUDE_CODE_MAX_RETRIES": "2",
        }
        with TemporaryDirectory() as scratch, anyio.move_on_after(_TIMEOUT_SECONDS):
            instructions, empty = Path(scratch, "system.txt"), Path(scratch, "empty")
            instructions.write_text(system, encoding="utf-8")
            empty.mkdir()
            command = [self._program, "-p", "--model", self.model_name, *_ISOLATED]
            command += ["--system-prompt-file", str(instructions), "--output-format", "stream-json", "--verbose"]
            done = await anyio.run_process(command, input=user.encode(), cwd=empty, env=environment, check=False)
            events = [json.loads(line) for line in done.stdout.splitlines() if line.startswith(b"{")]
            if not any(event.get("type") == "result" for event in events):
                said = one_line((done.stderr or done.stdout).decode(errors="replace"), 300)
                raise _CallError(f"claude ended with code {done.returncode} and no result: {said}")
            return events
        raise _CallError(f"claude timed out after {_TIMEOUT_SECONDS} seconds")


def _output(name: str, events: list[dict[str, Any]]) -> ModelOutput:
    result = next(event for event in events if event.get("type") == "result")
    text, status = str(result.get("result") or ""), result.get("api_error_status")
    messages = [event["message"] for event in events if event.get("type") == "assistant" and not event.get("error")]
    served = str(next(iter(result.get("modelUsage") or [name])) if not messages else messages[0]["model"])
    if result.get("stop_reason") == "refusal":
        output = ModelOutput.from_content(served, "", "content_filter")
    elif result.get("terminal_reason") == "prompt_too_long":
        output = ModelOutput.from_content(served, text, "model_length")
    elif result.get("is_error") and "output token maximum" not in text:
        if status == 429 or _LIMIT.search(text):
            raise PausedError(f"Claude Code has reached a usage limit ({text}). Run the same command later to go on.")
        if status == 401 or _LOGIN.search(text):
            raise PausedError(f"Claude Code is not logged in ({text}). Log in, then run the same command to go on.")
        raise _CallError(text, status)
    elif result.get("num_turns", 1) > 1 or result.get("is_error"):
        # At the token limit the CLI goes on by itself, and reports only its last piece. We want the first.
        first = [block for message in messages[:1] for block in message["content"] if block["type"] == "text"]
        output = ModelOutput.from_content(served, "".join(block["text"] for block in first), "max_tokens")
    else:
        output = ModelOutput.from_content(served, text)
    usage = result.get("usage") or {}
    read = sum(usage.get(f"{kind}input_tokens", 0) for kind in ("", "cache_read_", "cache_creation_"))
    written = usage.get("output_tokens", 0)
    output.usage = ModelUsage(input_tokens=read, output_tokens=written, total_tokens=read + written)
    versions = (event["claude_code_version"] for event in events if "claude_code_version" in event)
    output.metadata = {"cli_version": next(versions, None)}
    return output
