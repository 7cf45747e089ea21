"""The DSL's progressions, parsed and written back."""

from probes.common.round_trips import OTHER, REFUSED, RoundTrips, comes_back
from probes.ga.library.dsl_round_trip import ProgressionRoundTrip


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
    refused = comes_back("progression-generator-writes-other-forms", REFUSED)
    shortened = comes_back("progression-generator-drops-parts", OTHER)
