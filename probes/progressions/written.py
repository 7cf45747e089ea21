"""The DSL's commands, and its progressions written back."""

import re

from harness import DECLINED, Answer, Probe, Row, explains
from probes.common.hooks import fact, facts
from probes.common.inputs import among
from probes.common.parsing import scale_of
from probes.common.round_trips import RoundTrips
from probes.ga.library.dsl_round_trip import ProgressionRoundTrip
from probes.ga.library.scale_commands import AnyCommand, ScaleCommand
from reference.notes import COMMON_ROOTS, spell


class WrittenBack(RoundTrips):
    """A progression of the DSL, written back

    What the DSL's generator writes for a parsed progression parses as the same progression.
    """

    asks = ProgressionRoundTrip
    source = "GA's ChordProgression.ebnf"
    inputs = (
        *("C", "F#m", "Bbmaj7", "Ddim7", "Eø7", "Gsus4", "Aadd9", "Ebm9", "Caug7", "C/E", "C:half"),
        *("I", "ii", "iii", "IV", "V", "vi", "vii", "bVII", "I-IV-V", "I in G", "I time 3/4", "I tempo 90"),
    )


_KINDS = {"I-IV-V": "ChordProgression", "Am": "ChordProgression", "move up 2": "Navigation"}
_KINDS |= {"D dorian rotate 2": "ScaleTransform", "D ⊕ A": "Grothendieck"}


class CommandKinds(Probe):
    """The kinds of command

    The DSL's front end gives each command to the parser of its own kind.
    """

    asks = AnyCommand
    source = "GA's grammars"
    inputs = tuple(_KINDS)
    actual = fact("kind")

    def expected(self, case: str) -> Answer:
        return _KINDS[among(_KINDS, case)]


class ScaleCommands(Probe):
    """Commands that transform a scale

    A scale and a chain of transformations are read as that scale and those steps, in order. The grammar has
    all seven modes.
    """

    asks = ScaleCommand
    source = "GA's ScaleTransformation.ebnf"
    inputs = (
        *("F# major transpose 3", "Bb minor invert", "D dorian rotate 2", "E phrygian transpose -5"),
        *("C major invert -> rotate 1", "A minor invert then invert |> transpose 7"),
        *(f"A {mode} rotate 2" for mode in ("lydian", "mixolydian", "locrian")),
    )
    actual = facts(scale="pcs", steps="steps")

    def claims(self, case: str) -> bool:
        """The grammar wants a direction after `transpose`, and a whole command after an arrow."""
        return re.fullmatch(r"\S+ \w+ (?:invert|rotate \d+)", case) is not None

    def expected(self, case: str) -> Answer:
        tonic, name, chain = case.split(maxsplit=2)
        steps = re.split(r" (?:->|\|>|then) ", chain)
        if not all(re.fullmatch(r"invert|(?:transpose|rotate) -?\d{1,3}", step) for step in steps):
            raise ValueError("expected steps such as invert, rotate 2 and transpose -3")
        return {"scale": [note.pc for note in scale_of(f"{tonic} {name}").notes], "steps": steps}

    def shown(self, case: str, answer: Answer) -> Answer:
        own = {note.pc: note for note in scale_of(" ".join(case.split()[:2])).notes}
        return answer | {"scale": spell(own.get(pc, COMMON_ROOTS[pc]) for pc in answer["scale"])}

    @explains("scale-command-has-four-scales")
    def another_mode(self, row: Row) -> bool:
        return row.actual == DECLINED and row.input.split()[1] in ("lydian", "mixolydian", "locrian")
