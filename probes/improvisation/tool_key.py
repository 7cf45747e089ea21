"""How ga_arpeggio_suggestions reads its key."""

from collections.abc import Iterable

from probes.common.base import MusicProbe
from probes.common.hooks import fact, of_input
from probes.common.inputs import on_roots, unicode_signs
from probes.common.judges import by, same_sounding_key
from probes.common.parsing import key_of
from probes.ga.tools.arpeggio_suggestions import ArpeggioSuggestions
from reference.keys import KEYS
from reference.notes import COMMON_ROOTS


class ToolKey(MusicProbe):
    """The key that the tool works in

    A key is the same however it is written: A minor, Am or A min, Bb or B♭. The tool is given all 24 major
    and minor triads, and the one that it calls I or i shows which key it has read.
    """

    asks = ArpeggioSuggestions
    source = "Open Music Theory, Key Signatures"
    featured = ("C major", "A minor", "Am", "A min", "Bb major", "B♭ major")
    tolerates = ("respelling",)
    actual = fact("key_of_tonic")
    judge = by(same_sounding_key)
    expected = of_input(key_of, str)

    def cases(self) -> Iterable[str]:
        for key in KEYS:
            yield from (str(key), unicode_signs(str(key)), str(key.triads[0]))

    def question(self, case: str) -> ArpeggioSuggestions:
        return ArpeggioSuggestions(list(on_roots(COMMON_ROOTS, ("", "m"))), case)
