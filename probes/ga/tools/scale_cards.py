"""What the cards of get_mode_info and the scale tools say beside a scale's notes."""

import re

from probes.ga.fields import Pairs, Phrases
from probes.ga.prose import Prose
from probes.ga.tools.mode import ModeCard
from probes.ga.tools.scale import ScaleCard

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_COUNT, _SCALE = "|".join(_COUNTS), r"(?:the )?([\w ]+?)(?: scale| mode)?(?=[).,]|$)"


def _count(word: str) -> int:
    return _COUNTS.index(word) + 1


class Blurb:
    """A card's description and usage. Each fact lists the claims of one kind."""

    # So many first notes of a scale.
    beginnings = Pairs(_count, str, rf"first ({_COUNT}) notes of {_SCALE}")
    supersets = Phrases(str, rf"subset of {_SCALE}")
    sizes = Phrases(_count, rf"(?:^|\(|\ba )({_COUNT})-note")

    def __init__(self, card: ModeCard | ScaleCard) -> None:
        self.text = Prose(
            "\n".join(line[1].lower() for line in card.text.all(r"^(?:Description|Usage): (.*)"))
        )

    @property
    def modes_of(self) -> list[tuple[int, str]]:
        found = self.text.all(rf"({'|'.join(_ORDINALS)}) mode of {_SCALE}")
        return [(_ORDINALS.index(one[1]) + 1, one[2]) for one in found]

    @property
    def altered(self) -> list[tuple[str, dict[int, int]]]:
        """A scale, and the semitones by which some of its degrees are moved."""
        found = self.text.all(r"(\w[\w ]*?)(?: scale)? with (raised|lowered) (\d\w\w(?: and \d\w\w)*) degree")
        signs = {"raised": 1, "lowered": -1}
        return [(one[1], {int(n): signs[one[2]] for n in re.findall(r"\d", one[3])}) for one in found]
