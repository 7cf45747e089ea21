"""The facts that a user says an answer must hold, and whether what was found in a reply is one of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from harness import Verdict
from probes.common.parsing import chord_or_none
from probes.ga.prose import plain
from probes.reported.tokens import NAME, NUMBER, Run, Token, other_words, runs_in
from reference.notes import Note

BEST_FIRST = (Verdict.OK, Verdict.CONVENTION, Verdict.SPELLING, Verdict.WRONG)

_NEGATION = re.compile(r"(?i:without|never) ")
_LABEL = re.compile(r"([A-Za-z][A-Za-z ]{2,}): (.+)")
_NOTE = re.compile(r"[A-G](?:##?|bb?)?")
_SMALL_NOTES = re.compile(r"(?:[a-g](?:##?|bb?)?(?:[\s,-]+|$)){2,}")
_SMALL_ROOT = re.compile(r"[ac-g](?=[#b]?(?: (?:major|minor|\w+ian)|(?:m|maj|dim|aug|sus)?\d*)$)")
# `(GA says Bb)` and `— as in the forum`, but not `– Dmaj7`.
_REMARK = re.compile(r" (?:\(|-- |[–—] |#)(?![A-G][#b]?(?:m|dim|aug|sus|add))(?:[A-Za-z]*[a-z]{3}|GA |as ).*")
_FILLER = re.compile("a|an|the|is|are|be|it|its|of|and|or|in|to|should|must")
# Beside a note or a number, these say no more than it does.
_NOUN = re.compile("note|chord|scale|key|mode|tone|interval|contain|has|have|hold|answer|with")
_SAME_WORDS = {"true": "yes", "false": "no"}
_SHORTEST_SCALE = 5


@dataclass(frozen=True)
class Fact:
    """Tokens that must stand as one list, or else words."""

    tokens: Run = ()
    words: str = ""
    # The field or line that must hold it.
    label: str = ""
    is_ordered: bool = False
    is_forbidden: bool = False

    @property
    def value(self) -> str:
        return self.words or written(self.tokens, self.is_ordered)

    def __str__(self) -> str:
        return "without " * self.is_forbidden + f"{self.label}: " * bool(self.label) + self.value

    def verdict(self, found: str | None) -> Verdict:
        """`found` is what the reply has in its place."""
        if self.words or found is None:
            verdict = Verdict.OK if found == self.value else Verdict.WRONG
        else:
            verdict = self.verdict_of(tuple(token for run in runs_in(found) for token in run))
        if self.is_forbidden:
            return Verdict.OK if verdict in (Verdict.WRONG, Verdict.SPELLING) else Verdict.WRONG
        return verdict

    def verdict_of(self, run: Run) -> Verdict:
        wanted = self.tokens
        verdicts = [_item_by_item(wanted, run)]
        if are_notes(wanted) and are_notes(run) and len(wanted) >= _SHORTEST_SCALE:
            # A scale may end on its octave, and a scale or a tuning may be read from the top.
            forms = (run,) if self.is_ordered else (run, run[::-1])
            verdicts += [_item_by_item((*wanted, wanted[0]), form) for form in forms]
            verdicts += [_item_by_item(wanted, it) for form in forms for it in (form, (*form, form[0]))]
        if self._is_a_set:
            run = tuple(dict.fromkeys(run)) if are_notes(run) else run  # A voicing doubles notes.
            in_order = [item for token in wanted for item in run if alike(token, item) is not Verdict.WRONG]
            if len(run) == len(wanted):
                verdicts.append(max(Verdict.CONVENTION, _item_by_item(wanted, (*in_order,)), key=rank))
        return min(verdicts, key=rank)

    @property
    def _is_a_set(self) -> bool:
        """A chord's notes and pitch classes have no order. Scales, tunings, grips and vectors have."""
        texts = [token.text for token in self.tokens]
        if self.is_ordered or len(set(texts)) < len(texts):
            return False
        if not are_notes(self.tokens):
            return all(token.kind == NUMBER and token.text.isdigit() for token in self.tokens) and (
                len(texts) > 2 and not self.tokens[0].in_grip
            )
        rise = sum((Note.parse(high).pc - Note.parse(low).pc) % 12 for low, high in pairwise(texts))
        return len(texts) < _SHORTEST_SCALE or rise >= 12


def rank(verdict: Verdict) -> int:
    return BEST_FIRST.index(verdict)


def written(run: Run, is_ordered: bool = False) -> str:
    if len(run) >= 6 and all(token.in_grip for token in run):
        return "-".join(map(str, run))
    return (" → " if is_ordered else ", " if any(token.detail for token in run) else " ").join(map(str, run))


def are_notes(run: Run) -> bool:
    return bool(run) and all(not token.detail and _NOTE.fullmatch(token.text) for token in run)


def _item_by_item(wanted: Run, run: Run) -> Verdict:
    return max(map(alike, wanted, run), key=rank) if len(wanted) == len(run) else Verdict.WRONG


def alike(wanted: Token, token: Token) -> Verdict:
    """Cmaj7 is CΔ7 and A minor is Am. Gb for F# is `spelling`."""
    if wanted.kind != NAME or token.kind != NAME:
        units = {wanted.detail, token.detail} - {"", "accidental"}
        is_same = wanted.text == token.text and (len(units) < 2 or wanted.text == "0")
        return Verdict.OK if is_same else Verdict.WRONG
    (first, mode), (second, other_mode) = map(_symbol_and_mode, (wanted, token))
    if mode != other_mode:
        return Verdict.WRONG
    chords = chord_or_none(first), chord_or_none(second)
    if first == second or (chords[0] and chords[0] == chords[1]):
        return Verdict.OK
    sounds = {
        (it.root.pc, it.quality, it.bass and it.bass.pc) if it else index for index, it in enumerate(chords)
    }
    return Verdict.SPELLING if len(sounds) == 1 else Verdict.WRONG


def _symbol_and_mode(token: Token) -> tuple[str, str]:
    suffix = {"": "", "major": "", "minor": "m"}.get(token.detail)
    return (token.text, token.detail) if suffix is None else (token.text + suffix, "")


def stems(text: str) -> list[str]:
    """Its words in small letters, without plurals and fillers."""
    words = re.findall(r"[^\W_]+", re.sub(r"(?i)\b(half|non)[- ]", r"\1", text).casefold())
    kept = (word for word in words if not _FILLER.fullmatch(word))
    return [_SAME_WORDS.get(word) or (word.removesuffix("s") if len(word) > 3 else word) for word in kept]


@cache
def facts_in(text: str) -> tuple[Fact, ...]:
    """Raises ValueError for a part that states nothing."""
    parts = filter(str.strip, _REMARK.sub("", text).split(";"))
    if not (facts := tuple(dict.fromkeys(fact for part in parts for fact in _facts(part)))) and text:
        raise ValueError(f"{text!r} states no fact")
    return facts


def unread_words(text: str) -> list[str]:
    """Words beside notes or numbers are taken for wording, and are not looked for."""
    parts = (_taken_apart(part)[2] for part in _REMARK.sub("", text).split(";"))
    words = (word for part in parts if runs_in(part) for word in re.findall(r"[^\W_]+", other_words(part)))
    return [word for word in words if not all(map(_NOUN.fullmatch, stems(word)))] + [
        it.strip() for it in _REMARK.findall(text)
    ]


def _taken_apart(part: str) -> tuple[bool, str, str]:
    text = plain(f"; {part}").removeprefix(";").strip()  # Or a leading sign would be taken for a list mark.
    if negation := _NEGATION.match(text):
        text = text[negation.end() :]
    label = ""
    if (labelled := _LABEL.fullmatch(text)) and not runs_in(labelled[1]):
        label, text = labelled[1].strip(), labelled[2]
    if _SMALL_NOTES.fullmatch(text):
        text = re.sub(r"\b[a-g]", lambda letter: letter[0].upper(), text)
    elif _SMALL_ROOT.match(text) and not re.fullmatch(r"d\d+", text):
        text = text[0].upper() + text[1:]
    return bool(negation), label, text


def _facts(part: str) -> Iterator[Fact]:
    is_forbidden, label, text = _taken_apart(part)
    runs = runs_in(text)
    if not runs and not stems(text):
        raise ValueError(f"{part.strip()!r} states no fact")
    if not runs:
        yield Fact((), " ".join(text.split()).strip("\"'."), label, False, is_forbidden)
    if "..." in text or "…" in text:
        runs = [(token,) for run in runs for token in run]
    for run in runs:
        yield Fact(run, "", label, "→" in text and len(run) > 1, is_forbidden)
