"""The library's chord builder, and the smaller members of its chord services."""

from collections.abc import Iterable

from harness import Answer, Row
from probes.chords.templates import SOURCE, alterations, is_named, usual_notes
from probes.common.hooks import for_own_inputs
from probes.common.inputs import chords_of
from probes.common.operations import Operations, Rule, shown_in
from probes.common.parsing import key_of, parse_chord, pcs_of, scale_of
from probes.common.reading import names, usual_names
from probes.common.shown import chord_notes
from probes.common.statements import Inspection
from probes.ga.services.chord_builder import BuilderOperation
from probes.ga.services.chord_extras import ExampleTable, ExtraOperation
from reference.chords import Chord
from reference.errors import TheoryError
from reference.keys import KEYS
from reference.notes import COMMON_ROOTS, Note, spell
from reference.numerals import Numeral, numeral_of
from reference.sets import transpose

_STEPS = {"fourths": 5, "fifths": 7, "seconds": 2}


def _with(symbol: str, semitones: str = "1 3 6 8") -> list[str]:
    chord = parse_chord(symbol)
    return usual_names(chord.pcs | transpose(map(int, semitones.split()), chord.root.pc))


def _stack(root: str, interval: str, count: str) -> list[str]:
    return usual_names(transpose((_STEPS[interval] * at for at in range(int(count))), Note.parse(root).pc))


def _each(chords: Iterable[Chord]) -> list[str]:
    return [spell(usual_names(chord.pcs)) for chord in chords]


def _moved(line: str, semitones: str) -> list[Chord]:
    return [chord.on(COMMON_ROOTS[(chord.root.pc + int(semitones)) % 12]) for chord in chords_of(line)]


def _are_named(expected: list[str], actual: list[str]) -> bool:
    return len(expected) == len(actual) and all(map(is_named, expected, actual))


def _as_asked(row: Row) -> bool:
    return bool(row.actual == row.input.split(": ")[1].split(", ")[0].split())


class Builder(Operations):
    """The chords that ChordBuilder makes

    A chord has the tones that it was given, whether one by one, by its kind or from a scale. A bass or a
    second chord adds its notes and takes none away. A progression keeps its chords when it is transposed or
    analysed.
    """

    asks = BuilderOperation
    source = SOURCE
    rules = {
        "tone by tone": Rule(
            usual_notes, "Cmaj9", "Dm11", "Eb7b9", "F7#9", "G7#11", "A7b13", "Bb13", "F#dim7", "Eaug"
        ),
        "by its kind": Rule(
            usual_notes, "D", "Fm", "Bdim", "Abaug", "E7", "Bbmaj7", "C#m7", "F#m7b5", "Gdim7"
        ),
        "stack on": Rule(_stack, "D, fourths, 3", "C, fourths, 5", "F, fifths, 4", "G, seconds, 3"),
        "with altered tensions": Rule(_with, "G7"),
        "with more semitones": Rule(_with, "Am, 14 17"),
        "over a bass": Rule(lambda symbol, bass: usual_notes(f"{symbol}/{bass}"), "C, E", "Am7, D"),
        "over a chord": Rule(usual_notes, "D, C", "Em, C"),
        "triads of": Rule(lambda scale: _each(scale_of(f"C {scale}").triads), "major"),
        "sevenths of": Rule(lambda scale: _each(scale_of(f"C {scale}").sevenths), "major"),
        "progression": Rule(str.split, "C Am Dm7 G7", fits=_are_named),
        "notes, semitones up": Rule(lambda *both: _each(_moved(*both)), "C Am G7, 2", "Bb Gm, 11"),
        "symbols, semitones up": Rule(lambda *both: names(_moved(*both)), "C Am G7, 2", fits=_are_named),
        "numerals": Rule(
            lambda line, tonic: names(numeral_of(chord, key_of(tonic)) for chord in chords_of(line)),
            "G Em D, G",
        ),
    }

    def shown(self, case: str, answer: Answer) -> Answer:
        if case.startswith(("progression", "symbols", "numerals")):
            return answer
        if case.startswith(("triads", "sevenths", "notes")):
            return [chord_notes(sorted(pcs_of(notes)), "") for notes in answer]
        return chord_notes(sorted(pcs_of(answer)), case)

    only_root_and_bass = shown_in(
        "builder-bass-drops-tones",
        "over a bass",
        lambda row: len(row.actual) == 2 and {*row.actual} < {*row.expected},
    )
    no_upper_root = shown_in(
        "builder-polychord-lacks-root",
        "over a chord",
        lambda row: row.actual == [note for note in row.expected if note != row.input.split()[3][0]],
    )
    old_symbols = shown_in("progression-transposed-keeps-symbols", "symbols, semitones up", _as_asked)
    no_numerals = shown_in("progression-numerals-are-symbols", "numerals", _as_asked)


def _spelled(symbol: str, signs: str) -> str:
    chord = parse_chord(symbol)
    return str(chord.on(Note.from_pc(chord.root.pc, flats=signs == "flats")))


def _signs(key: str) -> str:
    return "no signs" if not (count := key_of(key).signature) else "sharps" if count > 0 else "flats"


def _keys_with(symbol: str, count: str) -> Answer:
    return {"count": int(count), "among": [str(key) for key in KEYS if parse_chord(symbol).pcs <= key.pcs]}


class Extras(Operations):
    """Spellings, alterations and the registry

    A chord's name keeps its sound in any style, and takes sharps or flats as asked. A key has the signs of
    its signature. A flat and a sharp ninth may stand together, as in an altered dominant. A registered
    chord keeps its notes, and its roots are among them.
    """

    asks = ExtraOperation
    source = SOURCE
    tolerates = ("respelling",)
    rules = {
        "spelled with": Rule(
            _spelled, "Dbm7, sharps", "Ebm, flats", "G#7, flats", "A#, flats", "Em7, no signs"
        ),
        "spelled for": Rule(
            lambda symbol, _: symbol,
            *(
                f"{root}7, {style}"
                for root in ("Db", "Eb", "F#", "Ab", "Bb")
                for style in ("jazz", "classical", "pop")
            ),
            fits=is_named,
        ),
        "signs of": Rule(_signs, *(str(key) for key in KEYS if abs(key.signature) < 5)),
        "name between": Rule(lambda note, *_: note, "C#, C, D", "F#, D, G", fits=is_named),
        "alterations in the table": Rule(
            alterations, "D7alt", "Bb7b9", "E7#9", "G7b5", "A7#5", "F7#11", "C7b13"
        ),
        "alterations explained": Rule(str.split, "b9 b5", "#9 #5", "#11 b13"),
        "may stand together": Rule(lambda _: True, "b9 #11", "#9 #5", "b9 #9"),
        "may be a seventh chord": Rule(lambda symbol: "7" in symbol, "Cm7", "Cm"),
        "likeliest keys": Rule(
            _keys_with,
            *("G7, 1", "Dm, 3"),
            fits=lambda right, keys: len({*keys} & {*right["among"]}) == len(keys) == right["count"],
        ),
        "is in perfect fourths": Rule(lambda symbol: "sus" in symbol, "C7sus4(no5)", "Cm7"),
        "scale steps in": Rule({"thirds": 2, "fourths": 3, "fifths": 4}.get, "thirds", "fourths", "fifths"),
        "registered": Rule(
            lambda notes: dict.fromkeys(("notes", "roots"), usual_names(pcs_of(notes))),
            "C E G Bb",
            fits=lambda right, said: (
                said["notes"] == right["notes"]
                and "C" in said["roots"]
                and {*said["roots"]} <= {*right["roots"]}
            ),
        ),
        "registered inversion": Rule(lambda symbol: parse_chord(symbol).inversion, "C", "C/E", "C7/G"),
    }
    not_by_signature = shown_in(
        "key-context-ignores-mode",
        "signs of",
        lambda row: (
            (" minor" in row.input and row.actual == _signs(row.input.split()[2]))
            or (": A " in row.input and row.actual == "no signs")
        ),
    )
    no_quality = shown_in(
        "contextual-name-lacks-quality", "spelled with", lambda row: f"{row.actual}m" == row.expected
    )
    two_ninths = shown_in("two-ninths-called-invalid", "may stand together", lambda row: "b9 #9" in row.input)


def _is_numeral(text: str) -> bool:
    try:
        return bool(Numeral.parse(text))
    except TheoryError:
        return False


class ExampleTables(Inspection):
    """The services' tables of examples

    The two chords of an enharmonic pair sound alike, and a progression consists of numerals.
    """

    asks = ExampleTable
    source = SOURCE
    items = "examples"
    inputs = tuple(ExampleTable.operations)
    count = for_own_inputs(None)

    def inspect(self, reply: ExampleTable, case: str) -> Iterable[tuple[object, Iterable[str]]]:
        for words in reply.result:
            if case == "enharmonic pairs":
                yield spell(words), [] if is_named(*words) else ["two sounds"]
            else:
                yield spell(words), [f"{word} is no numeral" for word in words if not _is_numeral(word)]
