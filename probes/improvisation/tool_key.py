"""How ga_arpeggio_suggestions reads its key."""

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from harness import Answer, Ga, Row, UnreadableError, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.improvisation.tool import TOOL
from reference.keys import KEYS, Key
from reference.notes import COMMON_ROOTS, Note


class ToolKey(MusicProbe):
    """The key that the tool works in

    A key is the same however it is written: A minor, Am or A min, Bb or B♭. The tool is given all 24 major
    and minor triads, and the one that it calls I or i shows which key it has read.
    """

    target = TOOL
    source = "Open Music Theory, Key Signatures"
    featured = ("C major", "A minor", "Am", "A min", "Bb major", "B♭ major")
    tolerates = ("respelling",)

    def cases(self) -> Iterable[str]:
        for key in KEYS:
            signed = str(key).replace("#", "♯").replace("b", "♭")
            yield from (str(key), signed, str(key.triads[0]))

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(self.target, [f"{root}{third}" for root in COMMON_ROOTS for third in ("", "m")], case)

    def read(self, reply: str, case: str) -> Answer:
        modes = {"I": "major", "i": "minor"}
        tonics = [one for one in json.loads(reply)["suggestions"] if one["scaleDegree"] in modes]
        keys = {f"{one['chord'].removesuffix('m')} {modes[one['scaleDegree']]}" for one in tonics}
        if len(keys) != 1:
            raise UnreadableError(f"{len(keys)} tonics")
        return keys.pop()

    def expected(self, case: str) -> Answer:
        return str(Key.parse(case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(Key.parse(expected).sounds_like(Key.parse(actual)))

    @explains("arpeggio-tool-short-minor-key")
    def parallel_major(self, row: Row) -> bool:
        key = Key.parse(row.input)
        short = key.mode == "minor" and not row.input.endswith(" minor")
        return short and key.parallel.sounds_like(Key.parse(row.actual))

    @explains("arpeggio-tool-key-loses-sign")
    def natural_tonic(self, row: Row) -> bool:
        natural = replace(Key.parse(row.input), tonic=Note(row.input[0].upper(), 0))
        return row.input[1] not in "#b" and natural == Key.parse(row.actual)
