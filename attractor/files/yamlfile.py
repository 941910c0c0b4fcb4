"""YAML files as people type them, read into validated forms."""

import json
import re
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

import yaml
from pydantic import BeforeValidator, ConfigDict, ValidationError, model_validator

from attractor.errors import AttractorError, explain, suggestion
from attractor.files.lists import Bracketed, Unquoted
from attractor.memory.record import Record

MAX_BYTES = 50 * 2**20
_MAX_DEPTH = 20
_MAX_VALUES = 2_000_000

# An escaped backslash, both halves of a character as JSON writes an emoji, or one half alone.
_ESCAPED_HALVES = re.compile(
    rb"\\\\|(\\u[dD][89abAB][\da-fA-F]{2}\\u[dD][c-fC-F][\da-fA-F]{2})|(\\u[dD][89a-fA-F][\da-fA-F]{2})"
)

AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


def _key_name(key: object) -> str:
    return re.sub(r"[\s-]+", "_", str(key).strip().lower())


class Form(Record):
    """Keys may come in any letter case, and one that is unknown is an error. An empty one is absent."""

    model_config = ConfigDict(str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        values = {}
        for key, value in given.items():
            name = _key_name(key)
            if name not in cls.model_fields:
                comma = " Put quotation marks around text that holds a comma." if value is None else ""
                raise ValueError(f"unknown key '{key}'. {suggestion(name, cls.model_fields)}{comma}")
            if name in values:
                raise ValueError(f"the key '{name}' is given twice")
            values[name] = value
        return {name: value for name, value in values.items() if value is not None}

    def changed(self, **changes: object) -> Self:
        """Unlike `replace`, this keeps apart the keys that were given and those that have their defaults."""
        return self.model_validate({key: getattr(self, key) for key in self.model_fields_set} | changes)


F = TypeVar("F", bound=Form)


class _Loader(yaml.CBaseLoader):
    """Every value stays text until its form says otherwise, so `no`, `010` and `1:30` mean what they say."""

    def construct_scalar(self, node: Any) -> Any:
        if node.style in ("'", '"'):
            return node.value
        if not node.style and node.value in ("", "~", "null"):
            return None
        text = Unquoted(node.value)
        text.start, text.end = node.start_mark.index, node.end_mark.index
        text.several_lines = node.end_mark.line > node.start_mark.line
        return text

    def construct_sequence(self, node: Any, deep: bool = False) -> Any:
        items = super().construct_sequence(node, deep)
        return Bracketed(items) if node.flow_style else items

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f"'{key.value}' is given twice", problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def typed(value: Any) -> Any:
    """For values that no form describes: what was typed without quotation marks is a number or a truth value if it
    looks like one."""
    if isinstance(value, dict):
        return {str(key): typed(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [typed(item) for item in value]
    if isinstance(value, Unquoted) and re.fullmatch(r"(?i)true|false|-?(0|[1-9]\d{0,17})(\.\d+)?(e[-+]?\d\d?)?", value):
        return json.loads(value.lower())
    return str(value) if isinstance(value, str) else value


def read_form(path: Path, form: type[F]) -> F:
    return as_form(path, read_yaml(path), form)


def as_form(path: Path, content: Any, form: type[F]) -> F:
    try:
        return form.model_validate(content)
    except ValidationError as error:
        line = _line(path, error.errors()[0]["loc"]) if path.is_file() else None
        raise AttractorError(f"{path}{f', line {line}' if line else ''}: {explain(error)}") from error


def _line(path: Path, place: Sequence[str | int]) -> int | None:
    """Where the value at these keys and list positions starts, or else the nearest one around it."""
    node, line = yaml.compose(_whole_characters(path.read_bytes()), _Loader), None
    for step in place:
        children: dict[str | int, yaml.Node] = {}
        if isinstance(node, yaml.MappingNode):
            children = {_key_name(key.value): value for key, value in node.value}
        elif isinstance(node, yaml.SequenceNode):
            children = dict(enumerate(node.value))
        if step not in children:
            break
        node = children[step]
        line = node.start_mark.line + 1
    return line


def _whole_characters(data: bytes) -> bytes:
    """YAML refuses JSON's escapes of half characters. A pair becomes its character, and a lone half `?`."""

    def mended(escape: re.Match[bytes]) -> bytes:
        return str(json.loads(b'"%s"' % escape[1])).encode() if escape[1] else b"?" if escape[2] else escape[0]

    try:
        # Outside double quotation marks these are plain characters, which YAML takes as they are.
        deque(yaml.parse(data, yaml.CBaseLoader) if re.search(rb"\\u[dD]", data) else (), maxlen=0)
    except yaml.MarkedYAMLError:
        return _ESCAPED_HALVES.sub(mended, data)
    return data


def read_yaml(path: Path) -> Any:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise AttractorError(f"{path} is over the limit of {MAX_BYTES // 2**20} MB.")
        data = _whole_characters(path.read_bytes())
        _check_size(data)
        content = yaml.load(data, _Loader)
        if content is None:
            raise AttractorError(f"{path} is empty.")
        return content
    except OSError as error:
        raise AttractorError(f"Cannot read {path}: {error.strerror}.") from error
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise AttractorError(f"{path}{line}: {error.problem}{_hint(error.problem or '', data)}") from error
    except yaml.YAMLError as error:
        raise AttractorError(f"{path} is not UTF-8 text ({str(error).splitlines()[0]}).") from error


def _hint(problem: str, data: bytes) -> str:
    if b":\xc2\xa0" in data:
        return ". A colon is followed by a no-break space, as in text copied from a web page."
    if data.lstrip().startswith(b"```"):
        return ". Remove the ``` lines."
    if "mapping values" in problem:
        return ". Put quotation marks around text that holds ': ', and # before a title."
    return ". YAML is indented with spaces, not tabs." if re.search(rb"^ *\t", data, re.MULTILINE) else "."


def _check_size(data: bytes) -> None:
    """Refuse deep nesting, and aliases that expand without bound, before anything is built."""
    values = 0
    opened: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    for event in yaml.parse(data, yaml.CBaseLoader):
        values += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = values - start
        if len(opened) > _MAX_DEPTH or values > _MAX_VALUES:
            problem = f"over the limit of {_MAX_DEPTH} levels or {_MAX_VALUES:,} values"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)  # type: ignore[arg-type]
