"""One conversation of a ChatGPT or a Claude.ai export. Both are trees, of which one branch was last shown."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any

from attractor.sources.conversation import Role, Transcript, clean_turns
from attractor.sources.messages import block_text, keyword, moment

_SPOKEN = ("text", "multimodal_text")
# ChatGPT marks citations and widgets with characters for private use. An entity's mark holds its name second.
_ENTITY = re.compile('\ue200entity\ue202\\["[^"]*", ?"([^"]*)"[^\ue200\ue201]*\ue201')
_MARKER = re.compile("[ ]?\ue200[^\ue200\ue201]*\ue201|[\ue200-\ue206]|【\\d+(?::\\d+)?†[^【】]*】")
_UNREADABLE = (AttributeError, KeyError, TypeError, ValueError, OverflowError, OSError)


class LeftOutError(Exception):
    """Its text is the reason, as a plural."""


def read_chat(chat: Any) -> Transcript:
    try:
        if chat.get("is_do_not_remember"):
            raise LeftOutError('conversations marked "do not remember"')
        if "mapping" in chat:
            name, messages = chat.get("id") or chat.get("conversation_id"), _chatgpt_branch(chat)
            said, started, changed = _chatgpt(messages), "create_time", "update_time"
        else:
            name, messages = chat.get("uuid"), _claude_branch(chat)
            said, started, changed = _claude(messages), "created_at", "updated_at"
        turns, updated = clean_turns(said), _date(chat.get(changed))
    except _UNREADABLE:
        raise LeftOutError("entries that are not a conversation of ChatGPT or Claude.ai") from None
    dates = [date for message in messages if (date := _date(message.get(started)))]
    if not (date := _date(chat.get(started)) or min(dates, default=updated)):
        raise LeftOutError("conversations with no date")
    return Transcript(id=str(name or ""), date=date, updated=updated, turns=turns)


def _date(value: Any) -> datetime | None:
    with suppress(*_UNREADABLE):
        return moment(value)
    return None


def _branch(nodes: Mapping[str, Any], last: Any, parent: Callable[[Any], Any]) -> list[Any]:
    path: dict[str, Any] = {}
    while last in nodes and last not in path:
        path[last] = nodes[last]
        last = parent(nodes[last])
    return list(reversed(path.values()))


def _chatgpt_branch(chat: Mapping[str, Any]) -> list[Any]:
    """Where the export does not say which branch was shown, it is the one that was written in last."""
    nodes, last = chat["mapping"], chat.get("current_node")
    if last not in nodes:
        parents = {node.get("parent") for node in nodes.values()}

        def written(name: str) -> float:
            date = _date((nodes[name].get("message") or {}).get("create_time"))
            return date.timestamp() if date else 0.0

        last = max((name for name in reversed(nodes) if name not in parents), key=written)
    branch = _branch(nodes, last, lambda node: node.get("parent"))
    return [node["message"] for node in branch if isinstance(node.get("message"), dict)]


def _chatgpt(messages: list[Any]) -> Iterator[tuple[Role, str]]:
    for message in messages:
        role, content = keyword((message.get("author") or {}).get("role")), message.get("content") or {}
        hidden = (message.get("metadata") or {}).get("is_visually_hidden_from_conversation")
        to_person = message.get("recipient") in (None, "all")
        spoken = keyword(content.get("content_type")) in _SPOKEN
        if role in ("user", "assistant") and spoken and to_person and not hidden:
            text = "\n".join(filter(None, map(_spoken, content.get("parts") or ())))
            yield "user" if role == "user" else "assistant", _MARKER.sub("", _ENTITY.sub(r"\1", text))


def _spoken(part: Any) -> str:
    if isinstance(part, dict):
        return str(part.get("text") or "") if keyword(part.get("content_type")) == "audio_transcription" else ""
    return part if isinstance(part, str) else ""


def _claude_branch(chat: Mapping[str, Any]) -> list[Any]:
    messages = [message for message in chat["chat_messages"] if isinstance(message, dict)]
    if not any(message.get("parent_message_uuid") for message in messages):
        return messages
    nodes = {message.get("uuid", ""): message for message in messages}
    shown = chat.get("current_leaf_message_uuid")
    last = shown if shown in nodes else messages[-1].get("uuid", "")
    return _branch(nodes, last, lambda message: message.get("parent_message_uuid"))


def _claude(messages: list[Any]) -> Iterator[tuple[Role, str]]:
    for message in messages:
        # The flat text can hold thinking and placeholders, so it serves only where there are no blocks.
        text = block_text(message.get("content") or message.get("text"))
        yield "user" if keyword(message.get("sender")) == "human" else "assistant", text
