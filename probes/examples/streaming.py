"""How a reply is cut into chunks for streaming."""

import re
from collections.abc import Iterable
from itertools import product
from typing import Any

from harness import Answer, Ga, Probe, Row, explains

_SHOWN = {"\n": "¶", "\t": "→", " ": "·"}
_SHOW, _UNSHOW = str.maketrans(_SHOWN), str.maketrans({sign: blank for blank, sign in _SHOWN.items()})


class Chunks(Probe):
    """A streamed reply is the whole reply

    The chat client joins the chunks as they come, so joined they must give the text again, with the line
    breaks that its lists and tables need. Here ¶ stands for a line break, → for a tab and · for a space.
    """

    target = "SseChunker.SplitIntoChunks"
    host = "GaApi"
    source = "the relation itself"
    featured = ("Play·Am.¶¶Then·G7.", "1.·Dm7¶2.·G7", "Am·has·A,·C·and·E.")

    def cases(self) -> Iterable[str]:
        return (f"Play·Am{end}{gap}-·G7" for end, gap in product(".!?:,", ("·", "¶", "¶¶", "¶→", "")))

    def ask(self, ga: Ga, case: str) -> Any:
        return {"chunks": ga.call(self.target, case.translate(_UNSHOW))}

    def read(self, reply: Any, case: str) -> Answer:
        return "".join(reply["chunks"]).translate(_SHOW)

    def expected(self, case: str) -> Answer:
        return case.translate(_SHOW)

    @explains("stream-chunks-lose-whitespace")
    def nothing_between_sentences(self, row: Row) -> bool:
        return bool(row.actual == re.sub("([.!?])[¶→·]+", r"\1", row.expected))
