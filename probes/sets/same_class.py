"""The chords that ga_set_class_subs offers as members of one set class."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cache
from typing import ClassVar

from harness import Answer, Row, explains
from probes.common.base import MusicProbe
from probes.common.inputs import on_roots
from probes.common.misbuilt import MisbuiltChords
from probes.common.own_statements import OwnStatements
from probes.common.parsing import parse_chord
from probes.common.set_classes import FORTE_SOURCE
from probes.common.shown import by_place
from probes.ga.tools.chord_atonal import VOCABULARY, SameClass
from probes.sets.chord_sets import PLAIN, SOME_ROOTS, ChordToSet, class_card, stated_class
from reference.chords import Chord
from reference.notes import COMMON_ROOTS
from reference.sets import prime_form, same_set_class


@cache
def _vocabulary_in(prime: tuple[int, ...]) -> tuple[str, ...]:
    return on_roots(COMMON_ROOTS, (s for s in VOCABULARY if same_set_class(parse_chord(f"C{s}").pcs, prime)))


def _plain(symbol: str) -> str:
    chord = parse_chord(symbol)
    return str(chord.on(COMMON_ROOTS[chord.root.pc]))


def _others(symbols: Iterable[str], case: str) -> str:
    return " ".join(sorted(set(map(_plain, symbols)) - {_plain(case)}))


def _answer(chord: Chord, case: str) -> Answer:
    return [*class_card(chord.pcs), _others(_vocabulary_in(prime_form(chord.pcs)), case)]


def _qualities(symbols: Iterable[str]) -> list[str]:
    return sorted({parse_chord(symbol).suffix or "maj" for symbol in symbols})


class SetClassSubs(MisbuiltChords):
    """Chords of the same set class

    The vector, Forte name and prime form, and then the other triads, sevenths and ninths of the tool's
    vocabulary with that prime form, in any spelling.
    """

    asks = SameClass
    source = FORTE_SOURCE
    featured = ("Am", "G7")
    inputs = (*on_roots(SOME_ROOTS, VOCABULARY), "Asus4")
    seconds_per_case = 0.005
    misbuilds = ChordToSet.misbuilds

    def actual(self, reply: SameClass, case: str) -> Answer:
        return [*stated_class(reply), _others((c for group in reply.groups.values() for c in group), case)]

    def expected(self, case: str) -> Answer:
        return _answer(parse_chord(case), case)

    def shown(self, case: str, answer: Answer) -> Answer:
        kinds = Counter(parse_chord(symbol).suffix or "major" for symbol in answer[3].split())
        chords = ", ".join(f"{kind} on {count} roots" for kind, count in kinds.items())
        return by_place("vector", "class", "prime form", "chords")(self, case, [*answer[:3], chords])

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        """Under another class, all else follows from that."""
        right = self.expected(case)
        return set(actual[3].split()) ^ set(right[3].split()) if actual[:3] == right[:3] else ["class"]

    def is_answer_for(self, row: Row, chord: Chord) -> bool:
        return bool(row.actual == _answer(chord, row.input))


class SetClassGroups(MusicProbe):
    """The headings over equivalent chords

    Each heading stands over chords of its own quality. The answer gives the qualities under each heading.
    """

    asks = SameClass
    source = FORTE_SOURCE
    inputs = on_roots("A", (*PLAIN, "sus4"))

    def actual(self, reply: SameClass, case: str) -> Answer:
        return {head: _qualities(chords) for head, chords in reply.groups.items()}

    def expected(self, case: str) -> Answer:
        return {head: [head] for head in _qualities(_vocabulary_in(prime_form(parse_chord(case).pcs)))}

    def shown(self, case: str, answer: Answer) -> Answer:
        return ", ".join(f"{' and '.join(kinds)} chords under [{head}]" for head, kinds in answer.items())

    @explains("set-class-subs-all-major")
    def one_heading(self, row: Row) -> bool:
        return bool(row.actual == {"maj": sorted(row.expected)})


class SetClassList(OwnStatements):
    """The list of equivalent chords

    The heading names the chord that was asked. The list has no chord twice, and not that chord itself.
    """

    asks = SameClass
    inputs = (*SetClassSubs.featured, *SetClassSubs.inputs)
    example: ClassVar = {"listed": "23", "different": "23", "itself listed": "no"}

    def follows(self, case: str, actual: Answer) -> Answer:
        return {"name": case, "itself listed": "no"} | dict.fromkeys(
            ("listed", "different"), actual["different"]
        )
