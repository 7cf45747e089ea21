"""ChordVoicingsSkill: voicings from the index."""

import re
from functools import cache
from typing import Any

from harness import Ga
from probes.ga.diagrams import DIAGRAM, low_string_first
from probes.ga.grip_facts import Hit, chord_named, statements_of
from probes.ga.prose import Prose
from probes.ga.services.query_extractor import QUERY_EXTRACTOR
from probes.ga.skills.base import Skill, SkillReply, prompt_of, silent_logger, skill_reply
from probes.ga.voicing_index import TIME_LIMIT, search_strategy
from reference.chords import Chord
from reference.fretboard import Diagram

HIT = rf"(?<!\S)([A-G][^\s:]*)[ :-]+({DIAGRAM})"


@cache
def _skill(ga: Ga) -> Any:
    name = ChordVoicings.name()
    search = ga.new("EnhancedVoicingSearchService", ga.service("VoicingIndexingService"), search_strategy(ga))
    logger = silent_logger(ga, name)
    return ga.new(name, logger, search, ga.service(QUERY_EXTRACTOR), ga.service("MusicalQueryEncoder"))


class ChordVoicings(Skill):
    target = "ChordVoicingsSkill.ExecuteAsync"
    time_limit = TIME_LIMIT
    seconds_per_case = 0.03

    def call(self, ga: Ga) -> SkillReply:
        prompt = prompt_of(ga, self.arguments[0], self.name())
        return skill_reply(ga, ga.on(_skill(ga), "ExecuteAsync", prompt), prompt)

    @property
    def says_no(self) -> bool:
        """With voicings in the reply, the confidence is only the first one's score."""
        return super().says_no and HIT not in self.text

    @property
    def voicings(self) -> list[tuple[Chord, Diagram]]:
        """Each label, and its grip from the low string up."""
        hits = self.text.some(HIT)
        labels = [chord_named(hit[1]) for hit in hits]
        grips = low_string_first([Diagram.parse(hit[2]) for hit in hits], labels)
        return list(zip(labels, grips, strict=True))

    @property
    def count(self) -> int | None:
        """None too where the list has other instruments, whose diagrams `hits` leaves out."""
        said = self.text.optional(r"(?<![\w.#])(\d+) voicings?\b")
        return int(said) if said and r"\b(?:bass|ukulele)\b" not in self.text else None

    @property
    def hits(self) -> list[Hit]:
        return self._hits(self.text)

    @property
    def evidence_hits(self) -> list[Hit]:
        return self._hits(self.evidence)

    def _hits(self, text: Prose) -> list[Hit]:
        """All are read from the side from which the text's grips fit their labels."""
        written = [Diagram.parse(hit[2]) for hit in self.text.some(HIT)]
        is_turned = written != [grip for _, grip in self.voicings]
        hits = []
        for line in text.all(rf"^(.*?)[ :·-]+({DIAGRAM})(.*)"):
            grip, score = Diagram.parse(line[2]), re.search(r"score\W+(\d+\.\d+)", line[3])
            said = statements_of({"ChordName": line[1], "Diagram": line[2]})
            hits.append(
                Hit(grip.reversed() if is_turned else grip, said, True, float(score[1]) if score else None)
            )
        return hits
