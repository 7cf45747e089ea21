"""One assertion: that a value in the reply gives a part of the answer. In Python, and in C#."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from harness.evidence.csharp import literal, using
from harness.model.answers import Answer
from harness.model.terms import JOINT, Term

Path = tuple[str | int, ...]
# What `part_of` gives where an answer lacks the part, and `Trace.values` where a reply lacks the value.
MISSING: Any = object()

_CONSTANTS = {"true": "True", "false": "False", "null": "Null", "new object[] { }": "Empty"}
_FINDER = """\
// The {words} in a text, list by list, whatever its wording.
private static string[][] {name}(string text)
{{
{rules}    const string one = {one};
    return {regex}.Matches(text, $"{{one}}(?:{joint}{{one}})*")
        .Select(list => Regex.Matches(list.Value, one).Select(item => item.Value).ToArray())
        .ToArray();
}}"""
_RULES = """\
    var spellings = new[]
    {{
{pairs}
    }};
    foreach (var (written, plain) in spellings) text = Regex.Replace(text, written, plain);
"""
_HOLD = """\
// Whether one list, or several in a row, have just these items.
private static bool {name}(string[][] lists, string items) =>
    Enumerable.Range(0, lists.Length).Any(first => Enumerable.Range(1, lists.Length - first).Any(count =>
        lists[first..][..count].SelectMany(list => list){order}.SequenceEqual(items.Split(' '){order})));"""


def paths_in(answer: Answer, by_item: bool, path: Path = ()) -> Iterator[Path]:
    """Of an answer's parts. A list is one part, unless it holds lists or is to be taken `by_item`."""
    if isinstance(answer, dict):
        for key, part in answer.items():
            yield from paths_in(part, False, (*path, key))
    elif isinstance(answer, list) and by_item:
        yield from ((*path, index) for index in range(len(answer)))
    else:
        yield path


def part_of(answer: Answer, path: Path) -> Answer:
    for step in path:
        if step not in (
            range(len(answer)) if isinstance(answer, list) else answer if isinstance(answer, dict) else ()
        ):
            return MISSING
        answer = answer[step]
    return answer


def with_part(answer: Answer, path: Path, part: Answer) -> Answer:
    if not path:
        return part
    changed = answer.copy()
    changed[path[0]] = with_part(answer[path[0]], path[1:], part)
    return changed


def as_text(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(as_text(item) for item in value)
    return str(value) if type(value) in (str, int) else ""


@dataclass(frozen=True)
class Check:
    path: Path
    # C# for the value.
    code: str
    # What is looked for in the value's text. Without one, the value must equal the part.
    term: Term | None = None
    any_order: bool = False
    # Whether the value is a list, and not a text.
    of_list: bool = False
    # Whether the part is one item, which may then stand anywhere in the text.
    lone: bool = False
    # Whether the part may hold words besides its terms, as a user's own facts do.
    loosely: bool = False

    def wanted(self, part: Answer) -> Any:
        """What a test's row says for this part; MISSING if it can say nothing."""
        if self.term:
            items = self.term.each(as_text(part)) if self.loosely or self.term.covers(as_text(part)) else []
            return " ".join(items) if items and (len(items) == 1 or not self.lone) else MISSING
        kinds = set(map(type, part)) if isinstance(part, list) else None
        fits = isinstance(part, str | int | None) if kinds is None else kinds <= {str} or kinds <= {int}
        return part if fits else MISSING

    def holds(self, value: Any, wanted: Any) -> bool:
        order = (lambda items: sorted(items, key=repr)) if self.any_order else list
        if not self.term:
            if isinstance(value, list) and isinstance(wanted, list):
                return bool(order(value) == order(wanted))
            return bool(value == wanted) and isinstance(value, bool) == isinstance(wanted, bool)
        if self.lone:
            return wanted in self.term.each(as_text(value))
        lists, items = self.term.lists(as_text(value)), order(wanted.split())
        spans = (lists[first : first + n + 1] for first in range(len(lists)) for n in range(len(items)))
        return any(order([item for found in span for item in found]) == items for span in spans)

    @property
    def name(self) -> str:
        """For the parameter that holds what is wanted."""
        if self.term:
            return self.term.name.lower()[: -1 if self.lone else None]
        return key if self.path and (key := str(self.path[-1])).isalpha() else "expected"

    @property
    def text(self) -> str:
        return f'string.Join(", ", {self.code})' if self.of_list else self.code

    def assertion(self, wanted: str) -> str:
        if not self.term:
            constraint = f"{'EquivalentTo' if self.any_order else 'EqualTo'}({wanted})"
            return f"Assert.That({self.code}, Is.{_CONSTANTS.get(wanted, constraint)});"
        lists = f"{self.term.name}({self.text})"
        if self.lone:
            return f"Assert.That({lists}.SelectMany(list => list), Does.Contain({wanted}), {self.text});"
        return f"Assert.That({self._holder}({lists}, {wanted}), {self.text});"

    @property
    def _holder(self) -> str:
        return "HoldInAnyOrder" if self.any_order else "Hold"

    def helpers(self) -> Iterator[str]:
        if not self.term:
            return
        # A space that is not ASCII keeps each pair on one line.
        pairs = " ".join(
            f"({_pattern(old)}, {literal(new)}),".replace(" ", "\xa0") for old, new in self.term.same
        )
        lines = textwrap.wrap(pairs, 100, break_long_words=False, break_on_hyphens=False)
        rules = _RULES.format(pairs=textwrap.indent("\n".join(lines), " " * 8).replace("\xa0", " "))
        yield _FINDER.format(
            words=self.term.name.lower(),
            name=self.term.name,
            rules=rules if pairs else "",
            one=_pattern(self.term.one),
            regex=f"{using('System.Text.RegularExpressions')}Regex",
            joint=literal(JOINT)[1:-1],
        )
        if not self.lone:
            yield _HOLD.format(name=self._holder, order=".Order()" * self.any_order)


def _pattern(text: str) -> str:
    return f'@"{text}"' if "\\" in text and not re.search('["@]', text) else literal(text)
