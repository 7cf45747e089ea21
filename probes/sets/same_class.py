"""The chords that ga_set_class_subs offers as members of one set class."""

from collections.abc import Iterable
from functools import cache

from harness import DECLINED, Answer, Row, explains
from probes.common.reading import find, find_all
from probes.common.vectors import VECTOR
from probes.sets.chord_sets import PLAIN, SOME_ROOTS, VOCABULARY, BuiltByClosure, OneChord, class_card
from probes.sets.notation import read_set
from reference.chords import Chord
from reference.notes import COMMON_ROOTS
from reference.sets import prime_form, same_set_class


def _plain(symbol: str) -> str:
    chord = Chord.parse(symbol)
    return str(chord.on(COMMON_ROOTS[chord.root.pc]))


@cache
def _vocabulary_in(prime: tuple[int, ...]) -> list[str]:
    suffixes = [suffix for suffix in VOCABULARY if same_set_class(Chord.parse(f"C{suffix}").pcs, prime)]
    return sorted(f"{root}{suffix}" for root in COMMON_ROOTS for suffix in suffixes)


def _groups(reply: str) -> dict[str, list[str]]:
    find(r"^T/I equivalents of ", reply)
    if "(none in " in reply:
        return {}
    return {line[1]: line[2].split() for line in find_all(r"^ +\[(\w+)\] (.+)$", reply)}


class SetClassSubs(BuiltByClosure):
    """Chords of the same set class

    The vector, Forte name and prime form, and then the other triads, sevenths and ninths of the tool's
    vocabulary with that prime form, in any spelling.
    """

    target = "ChordAtonalTool.GaSetClassSubs"
    featured = ("Am", "G7")
    seconds_per_case = 0.005

    def cases(self) -> Iterable[str]:
        return (f"{root}{suffix}" for root in SOME_ROOTS for suffix in VOCABULARY)

    def read(self, reply: str, case: str) -> Answer:
        if reply.startswith("Error:"):
            return DECLINED
        head = find(rf"\(Forte (\S+), ICV ({VECTOR}), prime ([\dTE ]+)\)", reply)
        chords = {_plain(symbol) for group in _groups(reply).values() for symbol in group} - {_plain(case)}
        return [head[2], head[1], read_set(head[3]), " ".join(sorted(chords))]

    def answer_for(self, chord: Chord, pcs: frozenset[int]) -> Answer:
        itself = _plain(str(chord))
        return [*class_card(pcs), " ".join(c for c in _vocabulary_in(prime_form(pcs)) if c != itself)]


class SetClassGroups(OneChord):
    """The headings over equivalent chords

    Each heading stands over chords of its own quality. The answer gives the qualities under each heading.
    """

    target = "ChordAtonalTool.GaSetClassSubs"

    def cases(self) -> Iterable[str]:
        return (f"A{suffix}" for suffix in PLAIN)

    def read(self, reply: str, case: str) -> Answer:
        groups = _groups(reply).items()
        return {head: sorted({Chord.parse(c).suffix or "maj" for c in chords}) for head, chords in groups}

    def expected(self, case: str) -> Answer:
        chords = _vocabulary_in(prime_form(Chord.parse(case).pcs))
        return {suffix: [suffix] for suffix in sorted({Chord.parse(c).suffix or "maj" for c in chords})}

    @explains("set-class-subs-all-major")
    def one_heading(self, row: Row) -> bool:
        return bool(row.actual == {"maj": sorted(row.expected)})
