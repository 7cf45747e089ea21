"""What counts as a fact in the subject's replies. The harness itself knows only numbers."""

import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_WORD = re.compile(r"[^\s,;]+")
# A float32 has about seven digits, and its last ones differ between processors.
_DIGITS = 4
_LONG_DECIMAL = re.compile(r"\d++\.\d{5,}")
_LABEL_WORDS = 2


@dataclass(frozen=True)
class Spellings:
    """Ways to write one thing, for the dashboard's search."""

    # A sign -> its plain form.
    signs: dict[str, str] = field(default_factory=dict)
    # How a symbol starts, as a pattern for JavaScript, and the groups of endings that mean the same.
    stem: str = ""
    endings: tuple[tuple[str, ...], ...] = ()


class Notation:
    """A probes package may give its `Subject` a subclass."""

    def facts(self, text: str) -> list[str]:
        """The words of a reply that state something, in order. The others are its wording."""
        return _NUMBER.findall(text)

    def parts(self, text: str) -> list[str]:
        """The pieces of a text in an answer, each of which can be right or wrong by itself."""
        return _WORD.findall(text)

    def spellings(self) -> Spellings:
        return Spellings()

    def digests(self, reply: Any) -> tuple[str, str]:
        """Of the reply's facts, and of all of it."""
        whole = _LONG_DECIMAL.sub(lambda number: _rounded(float(number[0])), json.dumps(reply))
        return _checksum("\0".join(self.facts_in(reply))), _checksum(whole)

    def facts_in(self, reply: Any) -> Iterator[str]:
        """A field's name is wording. A field that holds a word or two is a label, and a fact."""
        if isinstance(reply, str):
            yield from self._facts_in_text(reply)
        elif isinstance(reply, dict | list):
            for item in reply.values() if isinstance(reply, dict) else reply:
                if isinstance(item, str) and 0 < len(item.split(None, _LABEL_WORDS)) <= _LABEL_WORDS:
                    yield from self.facts(item) or [item.strip("*_` .:").casefold()]
                else:
                    yield from self.facts_in(item)
        elif reply is not None:
            yield _rounded(reply) if isinstance(reply, float) else str(reply)

    def _facts_in_text(self, text: str) -> Iterator[str]:
        try:
            data = json.loads(text) if text.startswith(("{", "[")) else None
        except (ValueError, RecursionError):
            data = None
        return iter(self.facts(text)) if data is None else self.facts_in(data)


def _rounded(number: float) -> str:
    return f"{round(number, _DIGITS) + 0.0:g}" if abs(number) < 100 else f"{number:.0f}"


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode('utf-8', 'surrogatepass')):08x}"
