"""A tool's or closure's arguments, from the ways in which people write them down."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

_MARKS = "#[]{}?"
_QUOTED_OR_WORD = re.compile(r""""[^"]*"|'[^']*'|\{.*\}|\[[^]]*\]|[^\s,]+""")
_NAMED = re.compile(r"""(?:^|[\s,;]+)(\w+) ?[=:] ?|"[^"]*"|\{.*\}""")
# A comma in brackets or quotes is a part of its value, as in C7(b9,13).
_VALUE = re.compile(r"""(?:"[^"]*"|\([^()]*\)|\[[^]]*\]|\{.*\}|[^,])+""")


def bound(text: str, parameters: Sequence[str]) -> dict[str, Any]:
    """Name -> value, in the parameters' order. Raises ValueError where it would have to guess."""
    marks = {name.rstrip(_MARKS): name for name in parameters}
    required = [name for name, marked in marks.items() if not marked.endswith("?")]
    given = _named(text, list(marks))
    if given is None:
        values = _in_order(text, list(marks.values()), len(required))
        given = dict(zip(marks, values, strict=False)) if len(values) <= len(marks) else {"": None}
    known = {name.casefold(): name for name in marks}
    given = {known.get(name.casefold(), name): value for name, value in given.items()}
    if not set(required) <= given.keys() <= marks.keys():
        example = " ".join(f"{name}=…" if name in required else f"[{name}=…]" for name in marks)
        raise ValueError(f"write its arguments as {example}" if marks else "it takes no arguments")
    return {name: _typed(given[name], marks[name]) for name in marks if given.get(name) is not None}


def _json(text: str) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    return None


def _named(text: str, names: Sequence[str]) -> dict[str, Any] | None:
    if isinstance(data := _json(text), dict):
        return data
    known = {name.casefold() for name in names}
    # `a=b` is a misspelt name sooner than a value; `a:b` is a value as often, as in `max-fret:5`.
    starts = [it for it in _NAMED.finditer(text) if it[1] and (it[1].casefold() in known or "=" in it[0])]
    if not starts or (starts[0].start() and starts[0][1].casefold() not in known):
        return None
    ends = [start.start() for start in starts[1:]]
    values = {it[1]: _unquoted(text[it.end() : end]) for it, end in zip(starts, [*ends, None], strict=True)}
    if before := text[: starts[0].start()]:
        return {"" if names[0] in values else names[0]: _unquoted(before)} | values
    return values


def _in_order(text: str, parameters: Sequence[str], required: int) -> list[Any]:
    """No values, where the text could be split in two ways."""
    if not text or len(parameters) == 1:
        return [_unquoted(text)] if text else []
    listed = _json(text) if text.startswith("[") else None
    has_list = bool(parameters) and "[]" in parameters[0]
    if isinstance(listed, list):
        return [listed] if has_list and listed and not isinstance(listed[0], list) else listed
    if isinstance(listed := _json(f"[{text}]"), list):
        return listed
    if len(values := _VALUE.findall(text)) > 1:
        return [] if has_list and not text.startswith("[") else list(map(_unquoted, values))
    words = list(map(_unquoted, _QUOTED_OR_WORD.findall(text)))
    if has_list:
        return [text]
    return words if len(words) == required or '"' in text else []


def _unquoted(text: str) -> str:
    text = text.strip()
    if isinstance(value := _json(text), str):
        return value
    return text[1:-1] if re.fullmatch(r"""'[^']*'|"[^"]*["]""", text) else text


def _typed(value: Any, marked: str) -> Any:
    name = marked.rstrip(_MARKS)
    if "#" in marked:
        if not re.fullmatch(r"[-+]?[0-9]{1,9}", str(value)):
            raise ValueError(f"{name} must be a whole number, not {value!r}")
        return int(value)
    if "[]" in marked:
        if isinstance(value, str):
            parts = re.findall(r"(?:\([^()]*\)|[^\s,|])+", value.strip("[]"))
            value = [_unquoted(part) for part in parts if part not in ("-", "–", "->", "→")]
        if not isinstance(value, list):
            raise ValueError(f"{name} must be a list")
        return list(map(_as_text, value))
    if "{}" in marked:
        if not isinstance(value := _json(value) if isinstance(value, str) else value, dict):
            raise ValueError(f"{name} must be a JSON object")
        return {key: _as_text(item) for key, item in value.items()}
    if isinstance(value, list):
        raise ValueError(f"{name} must be a text, not a list")
    return _as_text(value)


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)
