"""From a root and intervals to a chord's name, by the GraphQL queries in front of the recognizer."""

import re
from functools import cache

from harness import DECLINED, Answer, Row, Verdict, explains
from probes.chords.catalog import COLLECTIONS
from probes.common.base import MusicProbe
from probes.common.faults import faultless
from probes.common.hooks import always, fact, of_input, the_chord_asked
from probes.common.inputs import among, on_roots, two_parts
from probes.common.judges import by, by_input, ok_if
from probes.common.parsing import chord_or_none, parse_chord, pcs_of
from probes.common.reading import names
from probes.ga.services import chord_naming
from reference.chord_names import names_of
from reference.chord_table import QUALITIES
from reference.chords import Chord
from reference.intervals import Interval, between
from reference.notes import COMMON_ROOTS, Note, parse_notes, spell
from reference.sets import forte_name

_SOURCE = 'Wikipedia, "Chord notation"'
_SIZES = dict(
    enumerate(["tri", "tetra", "penta", "hexa", "hepta", "octa", "nona", "deca", "undeca", "dodeca"], 3)
)
_SCALES = {
    "whole-tone": "whole-tone-hexachord",
    "aug hex": "augmented-hexachord",
    "oct H-W": "octatonic-half-whole",
    "oct W-H": "octatonic-whole-half",
}
_SUFFIXES = [row.suffix for row in QUALITIES]


@cache
def _readings(name: str) -> tuple[frozenset[int], Chord]:
    """The usual pitch classes of a name from the recognizer, which also knows shells and stacked fourths."""
    if quartal := re.fullmatch(r"(\D+?)([79]?)\(quartal\)(/.+)?", name):
        root, size = Note.parse(quartal[1]), {"": 3, "7": 4, "9": 5}[quartal[2]]
        fourths = frozenset((root.pc + 5 * step) % 12 for step in range(size))
        return fourths, Chord.parse(f"{root}{quartal[3] or ''}")
    chord = Chord.parse(name.replace("(shell)", ""))
    return chord.pcs, chord


def _bass(name: str) -> int:
    chord = _readings(name)[1]
    return (chord.bass or chord.root).pc


def _has_the_notes(given: frozenset[int], name: str) -> bool:
    pcs, named = _readings(name)
    return pcs == given if "quartal" in name else named.accepts(given)


def _judge(case: str, name: str) -> Verdict:
    return ok_if(_bass(name) == _bass(case) and _has_the_notes(parse_chord(case).pcs, name))


def _mistakes(case: str, name: str) -> set[str]:
    """Several names are right, so they are compared by their notes."""
    given = parse_chord(case).pcs
    notes = () if _has_the_notes(given, name) else _readings(name)[0] ^ given
    return {*map(str, notes), *(["bass"] if _bass(name) != _bass(case) else [])}


class BestName(MusicProbe):
    """chordBestName with a bass

    Given a chord's root, intervals and bass, the name has those pitch classes and that bass. Another root
    will do, as Am7/C does for C6, and so will any spelling.
    """

    asks = chord_naming.BestName
    source = _SOURCE
    featured = ("C", "C/E", "G7", "C6", "C6/9", "Cmaj7#11")
    inputs = (
        *on_roots(["C"], _SUFFIXES),
        *on_roots(COMMON_ROOTS, ("m", "7", "m7b5")),
        *("C/G", "Am/C", "D/F#", "G7/B", "G7/F", "G/A", "Fmaj7/A"),
    )
    more_inputs = on_roots(COMMON_ROOTS, _SUFFIXES)
    tolerates = ("respelling",)
    actual = fact("name")
    expected = the_chord_asked
    judge = by_input(_judge)
    mistakes = of_input(_mistakes)

    @explains("six-nine-named-six", over="nearest-pattern-as-name")
    def ninth_unnamed(self, row: Row) -> bool:
        if not row.answered or (named := _readings(row.actual)[1]).suffix not in ("6", "m6"):
            return False
        return Chord.of(named.root, f"{named.suffix}/9").pcs == parse_chord(row.input).pcs

    @explains("nearest-pattern-as-name")
    def one_note_off(self, row: Row) -> bool:
        if not row.answered or _bass(row.actual) != _bass(row.input) or self.claims(row.input):
            return False
        asked, (pcs, named) = parse_chord(row.input).pcs, _readings(row.actual)
        return len(asked - pcs) <= 1 and len(named.required_pcs - asked) <= 1 and named.root.pc in asked


class NameWithoutBass(MusicProbe):
    """The naming queries without a bass

    Given only a root and intervals, the name is not that of an inversion. chordAllNames and
    chordComprehensiveNames put the same name first; their other names are not judged.
    """

    asks = chord_naming.NamesWithoutBass
    source = _SOURCE
    featured = ("C", "G", "Am", "D7")
    inputs = on_roots(COMMON_ROOTS, ("", "m", "7"))
    tolerates = ("respelling",)

    def actual(self, reply: chord_naming.NamesWithoutBass, case: str) -> Answer:
        names = list(dict.fromkeys(reply.first_names))
        return DECLINED if names == [DECLINED] else names

    def expected(self, case: str) -> Answer:
        if Chord.parse(case).bass:
            raise ValueError("this probe asks without a bass")
        return [str(Chord.parse(case))]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return _judge(case, actual[0]) if len(actual) == 1 else Verdict.WRONG

    def mistakes(self, case: str, actual: Answer) -> set[str]:
        return _mistakes(case, actual[0]) if len(actual) == 1 else {"the queries differ"}

    @explains("naming-query-invents-bass")
    def over_the_note_nearest_c(self, row: Row) -> bool:
        is_inversion = row.answered and self.mistakes(row.input, row.actual) == {"bass"}
        return is_inversion and _bass(row.actual[0]) == min(parse_chord(row.input).pcs)


def _of_other_notes(case: str, said: list[str]) -> list[str]:
    given = parse_chord(case).pcs
    return [name for name in said if not (chord_or_none(name) and _has_the_notes(given, name))]


class OtherNames(MusicProbe):
    """The further names of a chord

    What chordAllNames and chordComprehensiveNames give after their first name are other names for the same
    notes. There may be none.
    """

    asks = chord_naming.NamesWithoutBass
    source = _SOURCE
    featured = ("C", "C7", "Cm", "Am7")
    tolerates = ("respelling", "dropped", "other")
    actual = fact("other_names")

    def expected(self, case: str) -> Answer:
        chord = parse_chord(case)
        return names(other for other in names_of(chord.pcs) if other.pcs == chord.pcs and other != chord)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(not _of_other_notes(case, actual))

    @explains("naming-query-placeholder-names")
    def first_name_with_a_tag(self, row: Row) -> bool:
        name = row.actual[0].split()[0] if row.answered and row.actual else ""
        return bool(row.actual == [f"{name} (Alternate)", f"{name} (Alt)"])


class NotesOfOtherNames(MusicProbe):
    """The notes behind the further names

    Whatever is added to it in brackets, each further name begins with a chord that has the notes asked.
    """

    asks = chord_naming.NamesWithoutBass
    source = _SOURCE
    featured = OtherNames.featured
    tolerates = ("respelling", "dropped")
    judge = faultless
    mistakes = of_input(_of_other_notes)

    def actual(self, reply: chord_naming.NamesWithoutBass, case: str) -> Answer:
        return list(dict.fromkeys(name.partition(" (")[0] for name in reply.other_names))

    def expected(self, case: str) -> Answer:
        return [str(parse_chord(case))]


def _is_name_of(pcs: frozenset[int], name: str) -> bool:
    if set_class := re.fullmatch(r"Forte (\S+) \((\w+)chord\)", name):
        return (
            set_class[1].replace("Z", "") == forte_name(pcs).replace("Z", "")
            and set_class[2] == _SIZES[len(pcs)]
        )
    if unison := re.fullmatch(r"(\S+) \(unison\)", name):
        return pcs_of(unison[1]) == pcs
    if dyad := re.fullmatch(r"(\S+) \+ (\S+) \((.+)\)", name):
        rise = Interval.parse(dyad[3].replace("Tritone", "A4")).semitones
        return (
            pcs_of(dyad.groups()[:2]) == pcs
            and (Note.parse(dyad[1]).pc + rise) % 12 == Note.parse(dyad[2]).pc
        )
    if (scale := re.match(r"([^(]+)\((.+)\)", name)) and scale[2] in _SCALES:
        return {(Note.parse(scale[1]).pc + step) % 12 for step in COLLECTIONS[_SCALES[scale[2]]]} == pcs
    return _has_the_notes(pcs, name)


class NameOfAnyNotes(MusicProbe):
    """chordBestName for notes that are no common chord

    One note, an interval, a shell, a stack of fourths, a symmetric scale or a set class: whichever the name
    is, it stands for just the notes given. The first of them is the bass.
    """

    asks = chord_naming.NameOfIntervals
    source = f"{_SOURCE}; Allen Forte, The Structure of Atonal Music"
    inputs = (
        *("Eb", "B", *(f"D {note}" for note in COMMON_ROOTS if note != Note("D"))),
        *("G B F", "F A E", "A C G", "E A D", "E A D G", "D F A C# E", "B D F A C#"),
        *("C D E F# G# A#", "C D# E G Ab B", "C Db Eb E F# G A Bb", "C D Eb F Gb Ab A B"),
        *("C E G Bb Db D#", "C E G Bb Db F#", "C E Ab Bb Db D#"),
        *(spell(COMMON_ROOTS[:size]) for size in range(6, 13)),
    )
    tolerates = ("respelling",)
    actual = fact("name")
    axes = always(None)

    def question(self, case: str) -> chord_naming.NameOfIntervals:
        pcs = [note.pc for note in parse_notes(case)]
        return chord_naming.NameOfIntervals(pcs[0], [(pc - pcs[0]) % 12 for pc in pcs], pcs[0])

    def expected(self, case: str) -> Answer:
        notes = list({note.pc: note for note in parse_notes(case)}.values())
        if len(notes) < 3:
            name = between(notes[0], notes[-1]).long_name if notes[1:] else "unison"
            return f"{' + '.join(names(notes))} ({name})"
        return next(
            map(str, names_of(pcs_of(case))), f"Forte {forte_name(pcs_of(case))} ({_SIZES[len(notes)]}chord)"
        )

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(_is_name_of(pcs_of(case), actual))

    # Several names are right, and they have no parts in common.
    mistakes = always(())


class NamingRange(MusicProbe):
    """The range of chordBestName's root and bass

    A major triad is asked for by the numbers of its root and its bass. Those from 0 to 11 are pitch classes,
    and any other is refused.
    """

    asks = chord_naming.NameOfIntervals
    source = "The query's own error messages"
    inputs = (
        "0 over 0",
        "11 over 11",
        "4 over 11",
        "5 over 0",
        "12 over 0",
        "-1 over 3",
        "0 over 12",
        "0 over -1",
    )
    tolerates = ("respelling",)
    actual = fact("name")
    judge = by(lambda expected, actual: Verdict.WRONG if expected == DECLINED else _judge(expected, actual))

    def question(self, case: str) -> chord_naming.NameOfIntervals:
        root, bass = (int(among(names(range(-1, 13)), part)) for part in two_parts(case, "over"))
        return chord_naming.NameOfIntervals(root, [0, 4, 7], bass)

    def expected(self, case: str) -> Answer:
        root, _, bass = self.question(case).arguments
        if not {root, bass} <= set(range(12)):
            return DECLINED
        if (bass - root) % 12 not in (0, 4, 7):
            raise ValueError("the bass must be a note of the triad")
        return f"{COMMON_ROOTS[root]}{f'/{COMMON_ROOTS[bass]}' * (bass != root)}"
