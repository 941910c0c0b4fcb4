"""Noticing that Ollama cut a prompt.

Past its context, which is 4,096 tokens on most machines, Ollama drops the start of a prompt without an error. That
is where the block stands, so the reply would be scored as if the model had read a memory that it never saw.
"""

from collections.abc import Sequence

import httpx
from inspect_ai.model import ChatMessage, Model, ModelOutput

from attractor.errors import AttractorError


async def require_whole_prompt(model: Model, messages: Sequence[ChatMessage], output: ModelOutput) -> None:
    name, address = model.api.model_name, str(model.api.base_url).rstrip("/").removesuffix("/v1")
    headers = {"Authorization": f"Bearer {model.api.api_key}"}
    async with httpx.AsyncClient(base_url=address, headers=headers, timeout=600) as client:
        context = await _context(client, name)
        if context and output.usage:
            cut = output.usage.total_tokens >= context
        else:
            # Ollama's own API can be told to refuse instead. That reads the prompt again, so it comes second.
            turns = [{"role": message.role, "content": message.text} for message in messages]
            request = {"model": name, "messages": turns, "truncate": False, "stream": False}
            probe = await client.post("/api/chat", json=request | {"options": {"num_predict": 1}})
            cut = probe.is_error and "context" in probe.text
            if not cut:
                probe.raise_for_status()
    if cut:
        size = f" of {context:,} tokens" if context else ""
        raise AttractorError(
            f"The prompt and its reply do not fit the context{size} that Ollama gives {name}, so part of the prompt "
            "was dropped. Start Ollama with a larger OLLAMA_CONTEXT_LENGTH, and run the same command."
        )


async def _context(client: httpx.AsyncClient, name: str) -> int | None:
    """None if the model is no longer loaded."""
    response = await client.get("/api/ps")
    for loaded in response.json().get("models") or () if response.is_success else ():
        if loaded["name"].lower() in (name.lower(), f"{name.lower()}:latest") and loaded.get("context_length"):
            return int(loaded["context_length"])
    return None
