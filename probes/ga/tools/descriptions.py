"""The worked examples in the descriptions of the MCP tools."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from harness import AbsentError, Ga
from harness.model.adapter import first_names
from probes.common.reading import NOTE
from probes.ga.base import Entry
from probes.ga.closures.analyze_progression import AnalyzeProgression
from probes.ga.closures.chord_parts import ParsedChord
from probes.ga.closures.common_tones import SharedTones
from probes.ga.closures.keys import DiatonicChordsClosure, RelativeKeyClosure
from probes.ga.harmony import KEY
from probes.ga.prose import plain
from probes.ga.tools.arpeggio_suggestions import ArpeggioSuggestions
from probes.ga.tools.chord_atonal import SetCard
from probes.ga.tools.chord_info import ChordInfoTool
from probes.ga.tools.easier_voicings import EasierVoicings
from probes.ga.tools.interval import IntervalCompute
from probes.ga.tools.progression_completion import CompletionTool
from probes.ga.tools.scale import AvailableScale, ScaleCard
from probes.ga.tools.scale_mcp_tools import ScaleGetNotesTool
from reference.keys import Key

_NOTES = rf"{NOTE}(?: {NOTE})+"
_TRIAD = rf"{NOTE}(?:m|dim)?"
_NUMERALS = r"[b#]?[IViv]+[°7]?(?: [b#]?[IViv]+[°7]?)*"
_ROLE = rf"{NOTE} \([PMm]\d/[PMm]\d\)"
_PAIR = r"([A-G]\S*) and ([A-G]\S*)"


@dataclass(frozen=True)
class Form:
    """`pattern` has a group `said`; `question` is a template of its other groups.

    Answers are compared as text, so `said` matches one form only: an example in other words goes unread,
    and is not called wrong.
    """

    target: str
    pattern: str
    question: str = r"\1"
    # Finds the key of all the examples, where the description gives it once.
    key: str = ""

    def said_in(self, description: str) -> dict[str, str]:
        """Question -> what the description says."""
        text = plain(description)
        key = re.search(self.key, text) if self.key else None
        if self.key and not key:
            return {}
        ending = f" in {Key.parse(key[1])}" if key else ""
        return {
            match.expand(self.question) + ending: match["said"] for match in re.finditer(self.pattern, text)
        }


_FORMS = (
    Form(ChordInfoTool.target, rf"'(\S+)' returns (?P<said>{_NOTES})"),
    Form(IntervalCompute.target, r"='(\S+)', \w+='(\S+)' returns an? (?P<said>\w+ \w+)", r"\1 \2"),
    Form(ScaleGetNotesTool.target, rf"='(\S+)', \w+='(\w+)' returns (?P<said>{_NOTES})", r"\1 \2"),
    Form(SetCard.target, rf"{_PAIR} share (?P<said>the same|different) prime", r"\1 \2"),
    Form(ParsedChord.target, r"([A-G]\S*) → (?P<said>\w+ triad(?: \+ \w+ \d+th)*)[;.]"),
    Form(DiatonicChordsClosure.target, rf"({KEY}) → (?P<said>{_TRIAD}(?:, {_TRIAD})+)[;.]"),
    Form(RelativeKeyClosure.target, rf"({KEY}) → (?P<said>{KEY})"),
    Form(AnalyzeProgression.target, rf"'([^']+)' → Key: ({KEY}), (?P<said>{_NUMERALS})[;.]", r"\1 in \2"),
    Form(SharedTones.target, rf"{_PAIR} share (?P<said>{_ROLE}(?: and {_ROLE})*)[;.]", r"\1 \2"),
    # The example names no key, and starts on its tonic chord.
    Form(
        CompletionTool.target,
        rf"\b((?:[A-G][\w#]* )*[A-G][\w#]*) \((?P<said>{_NUMERALS})\)",
        key=rf'\["({NOTE}m?)"',
    ),
    Form(ArpeggioSuggestions.target, r"([A-G]\S*): (?P<said>\w+/[^\s,.]+)", key=rf"in ({KEY}) →"),
    Form(EasierVoicings.target, r"(?P<said>[A-G]\S*) \(([x\d]{6})\)", r"\2"),
    Form(AvailableScale.target, r"(\w+) scale → (?P<said>\d+)"),
    Form(ScaleCard.target, r"'([\w ]+)' resolves[^(]*\(id:(?P<said>\d+)"),
)
# By the tool's first name.
FORMS = {first_names(form.target).rpartition(".")[2]: form for form in _FORMS}


class WorkedExample(Entry):
    """Its name is the tool's, a colon and the example's input. The entry is the whole description."""

    target = "DescriptionAttribute.Description"

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        found: dict[str, str] = {}
        for tool, form in FORMS.items():
            with suppress(AbsentError):  # A tool that this revision lacks has no description to mislead.
                description = ga.description(form.target)
                found |= {f"{tool}: {question}": description for question in form.said_in(description)}
        return found

    @property
    def said(self) -> str:
        tool, _, question = self.arguments[0].partition(": ")
        return FORMS[tool].said_in(self.entry)[question]
