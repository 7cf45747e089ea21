"""Guesses what a missing type or member is called now. A guess is only ever shown, never used."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Any

_CLOSE = 0.7
# Of more types than this that have a member, such as `Parse`, only a close name says anything.
_FEW = 3


def type_hint(names: str, every: Iterable[str], with_member: Sequence[str]) -> str:
    likely = _holder(names, with_member) or _closest(names, every)
    return _hint(names.rpartition(".")[2], likely)


def member_hint(kind: Any, member: str, type_name: str, with_member: Sequence[str]) -> str:
    """It has moved to another type, or has a new name in its own."""
    own = {str(found.Name) for found in kind.GetMembers() if not getattr(found, "IsSpecialName", False)}
    renamed = _hint(member, _closest(member, own))
    return renamed or _hint(type_name.rpartition(".")[2], _holder(type_name, with_member))


def _holder(names: str, with_member: Sequence[str]) -> str | None:
    return _closest(names, with_member, 0 if len(with_member) <= _FEW else _CLOSE)


def _closest(names: str, candidates: Iterable[str], cutoff: float = _CLOSE) -> str | None:
    newest = names.rpartition(".")[2].rpartition("|")[2]
    return next(iter(get_close_matches(newest, sorted(candidates), 1, cutoff)), None)


def _hint(old: str, new: str | None) -> str:
    return f"; if it is now {new}, write {old}|{new} in the adapter's target" if new else ""
