"""ChordVoicingsSkill: voicings from the index."""

from functools import cache
from typing import Any

from harness import Ga
from probes.ga.diagrams import DIAGRAM, low_string_first
from probes.ga.grip_facts import chord_named
from probes.ga.services.query_extractor import QUERY_EXTRACTOR
from probes.ga.skills.base import Skill, SkillReply, prompt_of, skill_reply
from probes.ga.voicing_index import TIME_LIMIT, search_strategy
from reference.chords import Chord
from reference.fretboard import Diagram

HIT = rf"(?<!\S)([A-G][^\s:]*)[ :-]+({DIAGRAM})"
_LOGGING = "Microsoft.Extensions.Logging.Abstractions"


@cache
def _skill(ga: Ga) -> Any:
    name = ChordVoicings.name()
    search = ga.new("EnhancedVoicingSearchService", ga.service("VoicingIndexingService"), search_strategy(ga))
    silent = ga.system.Type.GetType(f"{_LOGGING}.NullLogger`1, {_LOGGING}")
    logger = ga.system.Activator.CreateInstance(silent.MakeGenericType([ga.types.one(name)]))
    return ga.new(name, logger, search, ga.service(QUERY_EXTRACTOR), ga.service("MusicalQueryEncoder"))


class ChordVoicings(Skill):
    target = "ChordVoicingsSkill.ExecuteAsync"
    time_limit = TIME_LIMIT
    seconds_per_case = 0.03

    def call(self, ga: Ga) -> SkillReply:
        prompt = prompt_of(ga, self.arguments[0])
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
