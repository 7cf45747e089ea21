"""How a reply is cut into chunks for streaming."""

import re
from collections import Counter
from itertools import product

from harness import Adapter, Answer, Probe, Row, explains
from probes.common.hooks import fact, of_input
from probes.ga.services.sse_chunker import SseChunks

_SHOWN = {"\n": "¶", "\t": "→", " ": "·"}
_SHOW, _UNSHOW = str.maketrans(_SHOWN), str.maketrans({sign: blank for blank, sign in _SHOWN.items()})
_TEXTS = tuple(f"Play·Am{end}{gap}-·G7" for end, gap in product(".!?:,", ("·", "¶", "¶¶", "¶→", "")))


def _visible(text: str) -> str:
    return text.translate(_SHOW)


class Chunks(Probe):
    """A streamed reply is the whole reply

    The chat client joins the chunks as they come, so joined they must give the text again, with the line
    breaks that its lists and tables need. Here ¶ stands for a line break, → for a tab and · for a space.
    """

    asks = SseChunks
    source = "the relation itself"
    featured = ("Play·Am.¶¶Then·G7.", "1.·Dm7¶2.·G7", "Am·has·A,·C·and·E.")
    inputs = _TEXTS
    actual = fact("joined", _visible)
    expected = of_input(_visible)

    def question(self, case: str) -> Adapter:
        return SseChunks(case.translate(_UNSHOW))

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        right, given = Counter(_visible(case)), Counter(str(actual))
        return [*(f"loses {sign}" for sign in right - given), *(f"adds {sign}" for sign in given - right)]

    @explains("stream-chunks-lose-whitespace")
    def nothing_between_sentences(self, row: Row) -> bool:
        return bool(row.actual == re.sub("([.!?])[¶→·]+", r"\1", row.expected))
