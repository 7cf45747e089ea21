"""Looks for a fact in a reply. It gives what the reply has in that place, and raises where it cannot tell."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from harness import UnreadableError, Verdict
from probes.ga.prose import plain
from probes.reported.facts import Fact, alike, are_notes, rank, stems, written
from probes.reported.tokens import INTERVAL, NAME, NUMBER, Run, Token, opens_with_token, runs_in
from reference.notes import Note

_MOST_SHOWN = 16
_REMARK = re.compile(r" \([^()]*\)")
_PITCH = re.compile(r"([A-G][#b]*)([0-6])")
_KEY_SIGNS = ("sharp", "flat", "accidental")


def search(fact: Fact, lines: Sequence[str], question: str) -> str | None:
    lines = _labelled(fact, lines)
    if fact.words:
        return _words(fact, lines)
    runs = [run for line in lines for run in runs_in(line)]
    if not runs and not fact.is_forbidden:
        raise UnreadableError("the reply holds no note, chord or number")
    found = _one(fact, runs, question) if len(fact.tokens) == 1 else _list(fact, lines, runs)
    if fact.is_forbidden and fact.verdict_of(found) in (Verdict.WRONG, Verdict.SPELLING):
        return None
    return written(found[: _MOST_SHOWN + len(fact.tokens)]) or None


def _labelled(fact: Fact, lines: Sequence[str]) -> Sequence[str]:
    """What follows the label, where the reply has it before a value of the fact's kind."""
    if not fact.label:
        return lines
    label = re.compile(rf"\b{'[ _-]?'.join(fact.label.split())}\b", re.IGNORECASE)
    rests = [line[found.end() :].lstrip(": ") for line in lines for found in label.finditer(line)]
    if not fact.words:
        firsts = (next((r for r in runs_in(rest) if r[0].kind == fact.tokens[0].kind), ()) for rest in rests)
        rests = [written(run) for run in firsts if run]
    return rests or lines


def _words(fact: Fact, lines: Sequence[str]) -> str | None:
    wanted, said = stems(fact.words), stems("\n".join(lines))
    if f" {' '.join(wanted)} " in f" {' '.join(said)} " or "".join(wanted) in said:
        return fact.value
    if set(wanted) <= set(said) and not fact.is_forbidden:
        raise UnreadableError(f"the reply has the words of {fact.words!r}, but not together")
    return None


def echoes(fact: Fact, question: str) -> bool:
    """Whether a reply that only repeats the question would hold the fact."""
    asked = [token for run in runs_in(plain(question)) for token in run if not token.in_grip]
    return len(fact.tokens) == 1 and not fact.label and _holds(asked, fact.tokens)


def _one(fact: Fact, runs: Sequence[Run], question: str) -> Run:
    (wanted,) = fact.tokens
    tokens = [token for run in runs for token in run if not token.in_grip]
    # A4 is a pitch, a chord and an interval.
    pool = [it for it in tokens if it.kind == wanted.kind or (it.text == wanted.text and it.kind == INTERVAL)]
    lone: list[Token] = []
    if wanted.detail:
        # Where keys or units are spelled out, the Am of a progression is no key, and a bare 4 no count.
        units = _KEY_SIGNS if wanted.detail in _KEY_SIGNS else (wanted.detail,)
        pool = [it for it in pool if it.detail and (it.kind == NAME or it.detail in units)] or pool
        lone = [run[0] for run in runs if len(run) == 1 and run[0].kind == wanted.kind == NAME]
    candidates = [*pool, *(lone if wanted.detail == "minor" and not echoes(fact, question) else ())]
    best = min(candidates, key=lambda token: rank(alike(wanted, token)), default=None)
    if best and alike(wanted, best) is not Verdict.WRONG:
        return (best,)
    if _holds(lone, fact.tokens) and not fact.is_forbidden:
        raise UnreadableError(f"the reply may mean a note or chord by it, and not the key of {wanted}")
    if wanted.detail in _KEY_SIGNS and not any(token.detail for token in pool):
        raise UnreadableError("the reply gives no number of sharps or flats")
    return tuple(dict.fromkeys(pool))


def _list(fact: Fact, lines: Sequence[str], runs: Sequence[Run]) -> Run:
    wanted = fact.tokens
    every = [*runs, *(run for line in lines if " (" in line for run in runs_in(_REMARK.sub("", line)))]
    every += _columns(lines)
    lists = [_without_octaves(run, wanted) for run in every if run[0].kind == wanted[0].kind and len(run) > 1]
    best = min(lists, key=lambda run: (rank(fact.verdict_of(run)), _distance(wanted, run)), default=())
    if fact.verdict_of(best) is not Verdict.WRONG:
        return best
    if longer := next((run for run in lists if len(run) > len(wanted) and _holds(run, wanted)), None):
        return best if _distance(wanted, best) < _distance(wanted, longer) else longer
    for spread in _spread(wanted, runs):
        if fact.verdict_of(spread) in (Verdict.OK, Verdict.SPELLING):
            return spread
    if not lists and any(_are_pitch_classes(run, wanted) for run in every):
        return wanted
    if not fact.is_forbidden:
        _refuse_to_guess(fact, best, every)
    return best or tuple(dict.fromkeys(run[0] for run in runs if run[0].kind == wanted[0].kind))


def _refuse_to_guess(fact: Fact, best: Run, every: Sequence[Run]) -> None:
    wanted, kind = fact.tokens, fact.tokens[0].kind
    if not best and (other := next((run for run in every if len(run) == len(wanted)), None)):
        raise UnreadableError(f"the reply has {written(other)}, which is another notation than {fact.value}")
    if wanted[0].in_grip and len(best) != len(wanted):
        raise UnreadableError(f"the reply has nothing in the notation of {fact.value}")
    has_chords = kind != NUMBER and not all(re.fullmatch("[A-G][#b]*", str(token)) for token in wanted)
    if has_chords and not fact.is_ordered and len(best) == len(wanted) and not _distance(wanted, best):
        raise UnreadableError(
            f"the reply has {written(best)}; write → between them if the order matters, and ; if not"
        )
    tokens = [token for run in every for token in run]
    if _distance(wanted, best) > len(wanted) / 2 and _holds(tokens, wanted) and len(best) != len(wanted):
        raise UnreadableError(f"the reply has each of {fact.value}, but in no list; write ; between them")


def _holds(tokens: Sequence[Token], wanted: Run) -> bool:
    return all(any(alike(item, token) is not Verdict.WRONG for token in tokens) for item in wanted)


def _distance(wanted: Run, run: Run) -> int:
    """How many tokens only one of them has."""
    return sum(not _holds(run, (it,)) for it in wanted) + sum(not _holds(wanted, (it,)) for it in run)


def _spread(wanted: Run, runs: Sequence[Run]) -> Iterator[Run]:
    """Whole runs that follow each other with words between, as in `the root is C, the third E`."""
    like = [
        run for run in runs if (run[0].kind, bool(run[0].detail)) == (wanted[0].kind, bool(wanted[0].detail))
    ]
    for stream in (like, [run for run in runs if run[0].kind == wanted[0].kind]):
        for start in range(len(stream)):
            joined: Run = ()
            for run in stream[start : start + len(wanted)]:
                if len(joined := joined + run) == len(wanted):
                    yield joined


def _columns(lines: Sequence[str]) -> Iterator[Run]:
    """Lists that run down the page: a table's columns, and what lines in a row start with."""
    for is_table, block in groupby(lines, lambda line: line.startswith("|")):
        rows = [line.strip("|").split("|") if is_table else [line] for line in block if line.strip("-:| ")]
        for index in range(max(map(len, rows), default=0)):
            cells = (row[index].strip() if index < len(row) else "" for row in rows)
            firsts = (next(iter(runs_in(cell)), ()) if opens_with_token(cell) else () for cell in cells)
            for kind, column in groupby(firsts, lambda run: len(run) == 1 and run[0].kind):
                yield from [tuple(run[0] for run in column)] if kind else ()


def _without_octaves(run: Run, wanted: Run) -> Run:
    """D2 A2 D3 are pitches, though each could be a chord."""
    pitches = [found for token in run if (found := _PITCH.fullmatch(token.text))]
    if len(pitches) < len(run) or min(it[2] for it in pitches) > "4" or _PITCH.fullmatch(wanted[0].text):
        return run
    return tuple(replace(token, text=pitch[1]) for token, pitch in zip(run, pitches, strict=True))


def _are_pitch_classes(run: Run, wanted: Run) -> bool:
    said = sorted(token.text for token in run)
    return are_notes(wanted) and said == sorted(str(Note.parse(note.text).pc) for note in wanted)
