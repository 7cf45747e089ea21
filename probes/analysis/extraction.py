"""From a question to its chords and their key: the path behind ga_key_identify."""

from functools import cache

from harness import Answer, Row, explains
from probes.analysis.corpus import CLOSES, KEY_SOURCE, swept
from probes.analysis.fitting import same_triad, sounds_among, tallies
from probes.common.base import MusicProbe
from probes.common.faults import faultless, unmet
from probes.common.finding_chords import chords_in
from probes.common.hooks import fact, facts, of_input
from probes.common.inputs import on_roots
from probes.common.parsing import key_of, parse_chord
from probes.common.symbols import split_root
from probes.ga.services.key_identification import ExtractChords
from probes.ga.tools.key_identify import KeyIdentify
from reference.cadences import plausible_keys
from reference.chords import Chord

_ROOTS = ("C", "E", "Bb", "Ab", "F#", "C#", "B♭", "F♯")
_SUFFIXES = (
    *("", "m", "dim", "aug", "maj", "min"),
    *("7", "m7", "maj7", "M7", "Δ7", "m7b5", "ø7", "dim7", "°", "6", "9"),
)
_OVER_A_BASS = ("D/A", "Am/E", "F/C", "Eb/Bb")


@cache
def _written(text: str) -> dict[str, Chord]:
    if not (found := {word[0]: chord for word, chord in chords_in(text)}):
        raise ValueError("expected some chord symbols")
    return found


def _lost_and_added(row: Row) -> tuple[set[str], set[str]]:
    written = set(_written(row.input))
    read = set(row.actual) if row.answered else written
    return written - read, read - written


class ExtractedChords(MusicProbe):
    """The chords in a question about the key

    Every chord of the question must be found, and nothing else. Keys are matched on triads, so a chord may
    come back as its triad.
    """

    asks = ExtractChords
    source = "Mark Levine, The Jazz Theory Book"
    featured = ("Name the key of G, Em, C", "Name the key of G#m7 C#7 F#maj7", "B♭ Gm", "F# Gm", "C/E Gm")
    tolerates = ("respelling",)
    inputs = tuple(f"{chord} Gm" for chord in (*on_roots(_ROOTS, _SUFFIXES), *_OVER_A_BASS))
    actual = fact("symbols")
    judge = faultless
    expected = of_input(_written, list)

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        """A chord that is misread is one mistake, whatever stands for it."""
        read, written = list(map(parse_chord, actual)), _written(case)
        lost = [word for word, chord in written.items() if not any(same_triad(chord, c) for c in read)]
        foreign = {c for c in read if not any(same_triad(c, chord) for chord in written.values())}
        return lost + [f"extra chord {count + 1}" for count in range(len(foreign) - len(lost))]

    def axes(self, case: str) -> tuple[str, str] | None:
        root, suffix = split_root(word := next(iter(_written(case))))
        return (root, suffix or "major") if case == f"{word} Gm" and "/" not in word else None

    @explains("key-service-bass-as-chord")
    def bass_listed_as_a_chord(self, row: Row) -> bool:
        lost, added = _lost_and_added(row)
        return bool(added) and added == {part for word in lost for part in word.split("/")}

    @explains("key-service-drops-accidentals")
    def bare_letter(self, row: Row) -> bool:
        lost, added = _lost_and_added(row)
        return bool(added) and added == {w[0] for w in lost} and all(split_root(w)[0][1:] for w in lost)

    @explains("key-service-skips-suffixes")
    def chord_skipped_or_cut_to_its_root(self, row: Row) -> bool:
        lost, added = _lost_and_added(row)
        parts = [split_root(word) for word in lost]
        with_suffix = bool(parts) and all(
            suffix not in ("", "m") and "/" not in suffix for _, suffix in parts
        )
        return with_suffix and added <= {root for root, _ in parts}


class TopCandidates(MusicProbe):
    """The top candidates of ga_key_identify

    The tool gives every key that ties for first place. One of them must be a key that a musician would name,
    in any spelling, and each must hold as many of the chords that the tool read as any other. A chord that is
    misread fails here only when it costs the key.
    """

    asks = KeyIdentify
    source = KEY_SOURCE
    featured = ("G C D G", "Dm7 G7 Cmaj7", "B E F# B", "Am Dm E7 Am", "F#m7 B7 Emaj7")
    tolerates = ("respelling", "dropped")
    judge = faultless
    cases = swept(CLOSES)
    actual = facts(read="chords_read", keys="keys")

    def expected(self, case: str) -> Answer:
        return [str(key) for key in plausible_keys(tuple(chord for _, chord in chords_in(case)))]

    def right_answer(self, case: str) -> Answer:
        return {"read": list(_written(case)), "keys": self.expected(case)}

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        likely = any(sounds_among(key, self.expected(case)) for key in actual["keys"])
        return unmet({"likely": likely, "best": _are_the_best(actual)})


def _are_the_best(answer: Answer) -> bool:
    for _, least, most in tallies(tuple(answer["read"])):
        shared = min((most[key_of(key)] for key in answer["keys"]), default=0)
        if shared >= max(least.values(), default=1):
            return True
    return False
