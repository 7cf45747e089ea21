"""Whether a statement about a grip is true, whichever of GA's records makes it."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from probes.common.remarks import Falsehood, differs, unless
from probes.ga.diagrams import played
from probes.ga.grip_facts import Hit, Said
from probes.voicings.grips import chords_of
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.intervals import Interval
from reference.keys import Key
from reference.notes import COMMON_ROOTS
from reference.sets import interval_vector
from reference.tunings import STANDARD

_ALTERATION = re.compile(r"[b#](?:5|9|11|13)")
_KEYS = [Key(root, mode) for root in COMMON_ROOTS for mode in ("major", "minor")]
# Where the highest finger may lie. The names have no fixed borders, so these overlap.
_POSITIONS = {"open": range(6), "low": range(10), "middle": range(5, 15), "upper": range(9, 37)}


def _of_notes(midi: Sequence[int]) -> dict[str, Any]:
    pcs = sorted({note % 12 for note in midi})
    return {
        "notes": sorted(midi),
        "pitch classes": pcs,
        "interval vector": list(interval_vector(pcs)),
        "steps": [high - low for low, high in pairwise(sorted(midi))],
        "spread": max(midi) - min(midi),
        "number of strings": len(midi),
    }


def _of_strings(grip: Diagram) -> dict[str, Any]:
    frets = dict(sorted(played(grip)))
    return {
        "positions": [
            [s, frets[s], STANDARD.midi[-s] + frets[s]] if s in frets else [s] for s in range(1, 7)
        ],
        "played strings": list(frets),
        "muted strings": [string for string in range(1, 7) if string not in frets],
        "open strings": [string for string, fret in frets.items() if not fret],
        "lowest fret": min(grip.fretted, default=0),
        "highest fret": max(grip.fretted, default=0),
        "span": grip.span,
    }


def _traits(grip: Diagram) -> dict[str, bool]:
    strings, spread = [string for string, _ in played(grip)], max(grip.midi()) - min(grip.midi())
    return {
        "an open string": 0 in grip.frets,
        "a skipped string": max(strings) - min(strings) >= len(strings),
        "close spacing": spread <= 12,
        "wide spacing": spread > 12,
        "a bare fifth": interval_vector(grip.pcs()) == (0, 0, 0, 0, 1, 0),
        "a fret for the thumb": any(grip.frets[:2]),
    }


def _is_on(side: str, count: int, grip: Diagram) -> bool:
    """A grip of fewer notes may be put with the sets of three."""
    first = {"top": 1, "inner": 2, "bottom": 7 - count}[side]
    strings = {string for string, _ in played(grip)}
    return max(len(strings), 3) == count and strings <= set(range(first, first + count))


def _about_harmony(subject: str, said: Any, chord: Chord | None, midi: Sequence[int]) -> Falsehood:
    pcs = {note % 12 for note in midi}
    match subject:
        case "number of notes":
            return unless(said in (len(pcs), len(midi)), subject, said)
        case "keys":
            right = {(key.tonic.pc, key.mode) for key in _KEYS if pcs <= key.pcs}
            wrong = right ^ {(key.tonic.pc, key.mode) for key in said}
            return unless(not wrong, subject, [f"{COMMON_ROOTS[pc]} {mode}" for pc, mode in sorted(wrong)])
        case "bass":
            return unless(said.pc == min(midi) % 12, subject, said)
        case "chord" if chord:
            same = said.without_bass().sounds_like(chord.without_bass())
            return unless(same and (not said.bass or said.bass.pc == min(midi) % 12), subject, said)
        case "root" if chord:
            return unless(said.pc == chord.root.pc, subject, said)
        case "triad" if chord and chord.suffix in ("", "m", "dim", "aug", "maj7", "m7"):
            return differs(subject, said, chord.triad)
        case "extension" if chord:
            numbers = {tone.number % 7 for tone in chord.quality.tones}
            return unless(said in (6, 7, 9, 11, 13) and said % 7 in numbers, subject, said)
        case "alteration" if chord and _ALTERATION.fullmatch(said):
            return unless((chord.root + Interval.from_degree(said)).pc in pcs, subject, said)
        case "notes off the chord" if chord and chord.without_bass().pcs == pcs:
            return differs(subject, said, 0)
        case "guide tones" if said:
            return unless(len(pcs) > 1 and (not chord or len(chord.notes) > 3), subject, "present")
        case "notes of a shell":
            return unless(said[0] <= len(midi) <= said[1], subject, said)
        case "consonance":
            return unless(0 <= said <= 1, subject, said)
    return None


def _about_hand(subject: str, said: Any, grip: Diagram) -> Iterator[Falsehood]:
    match subject:
        case "diagram":
            yield unless(grip in (said, said.reversed()), subject, said)
        case "string set":
            yield unless(_is_on(said[0], said[1], grip), subject, "{} {}".format(*said))
        case "position":
            yield unless(max(grip.fretted, default=0) in _POSITIONS[said], subject, said)
        case "fret of the barre":
            yield unless(grip.fretted.count(said) > 1, subject, said)
        case "fingers":
            yield unless(said <= len(grip.fretted) or not grip.fretted, subject, said)
        case "difficulty":
            yield unless(1 <= said <= 10, subject, said)
        case "tag":
            yield unless(_traits(grip)[said], subject, said)


def false_of_notes(statements: Sequence[Said], midi: Sequence[int]) -> Iterator[Falsehood]:
    """The chord that is named first is taken as given: other probes judge it."""
    right, chord = _of_notes(midi), next((said for about, said in statements if about == "chord"), None)
    first = dict(reversed(statements))
    right |= {subject: first[subject] for subject in ("dropped voice",) if subject in first}
    for subject, said in statements:
        if subject in right:
            yield differs(subject, said, right[subject])
        yield _about_harmony(subject, said, chord, midi)
    if {"consonance", "dissonance"} <= first.keys():
        agree = (first["consonance"] == 1) == (first["dissonance"] == 0)
        yield unless(agree, "dissonance", f"{first['dissonance']} with a consonance of {first['consonance']}")


def false_of_grip(statements: Sequence[Said], grip: Diagram) -> Iterator[Falsehood]:
    """A diagram may be written from either side, and a barre or a level must only be the same throughout."""
    yield from false_of_notes(statements, grip.midi())
    first = {about: said for about, said in reversed(statements) if about in ("barre", "level")}
    right = _of_strings(grip) | first
    for subject, said in statements:
        if subject in right:
            yield differs(subject, said, right[subject])
        yield from _about_hand(subject, said, grip)


def _fits(label: Chord, grip: Diagram) -> bool:
    """A rarer chord gets the nearest name, which is another probe's matter."""
    try:
        chords_of(grip.compact)
    except ValueError:
        return True
    return label.accepts(grip.pcs())


def false_of_hit(hit: Hit) -> Iterator[Falsehood]:
    """An index may hold other instruments, which are not judged."""
    if hit.is_guitar:
        labels = (said for subject, said in hit.said if subject == "chord")
        found = [unless(_fits(label, hit.grip), "label", label) for label in labels]
        yield from (
            f"{hit.grip.compact}: {item}" for item in (*found, *false_of_grip(hit.said, hit.grip)) if item
        )


def false_of_ranking(hits: Sequence[Hit], count: int | None) -> Iterator[Falsehood]:
    for hit in hits:
        yield from false_of_hit(hit)
    grips, scores = [hit.grip for hit in hits if hit.is_guitar], [hit.score or 0 for hit in hits]
    yield unless(count in (None, len(hits)), "number of voicings", count)
    yield unless(len(set(grips)) == len(grips), "voicings", "one is there twice")
    yield unless(scores == sorted(scores, reverse=True), "scores", "out of order")
