"""One conversation of a ChatGPT or a Claude.ai export. Both are trees, of which one branch was last shown."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from attractor.sources.conversation import Role, Transcript, clean_turns
from attractor.sources.messages import block_text, moment

_SPOKEN = ("text", "multimodal_text")


def read_chat(chat: Mapping[str, Any]) -> Transcript:
    if "mapping" in chat:
        name, said = chat.get("id") or chat.get("conversation_id"), _chatgpt(chat)
        date, updated = moment(chat.get("create_time")), moment(chat.get("update_time"))
    else:
        name, said = chat.get("uuid"), _claude(chat["chat_messages"])
        date, updated = moment(chat.get("created_at")), moment(chat.get("updated_at"))
    return Transcript.model_validate(
        {"id": str(name or ""), "date": date or updated, "updated": updated, "turns": clean_turns(said)}
    )


def _branch(nodes: Mapping[str, Any], last: Any, parent: Callable[[Any], Any]) -> list[Any]:
    path: dict[str, Any] = {}
    while last in nodes and last not in path:
        path[last] = nodes[last]
        last = parent(nodes[last])
    return list(reversed(path.values()))


def _chatgpt(chat: Mapping[str, Any]) -> Iterator[tuple[Role, str]]:
    for node in _branch(chat["mapping"], chat["current_node"], lambda node: node.get("parent")):
        message = node.get("message")
        if not message or (message.get("metadata") or {}).get("is_visually_hidden_from_conversation"):
            continue
        role, content = message["author"]["role"], message.get("content") or {}
        to_person = message.get("recipient") in (None, "all")
        if role in ("user", "assistant") and content.get("content_type") in _SPOKEN and to_person:
            yield role, "\n".join(part for part in content.get("parts") or () if isinstance(part, str))


def _claude(messages: list[Any]) -> Iterator[tuple[Role, str]]:
    if messages and messages[-1].get("parent_message_uuid"):
        nodes = {message["uuid"]: message for message in messages}
        messages = _branch(nodes, messages[-1]["uuid"], lambda message: message.get("parent_message_uuid"))
    for message in messages:
        # The flat text can hold thinking and placeholders, so it serves only where there are no blocks.
        yield (
            "user" if message["sender"] == "human" else "assistant",
            block_text(message.get("content") or message.get("text")),
        )
