"""What ChordSubstitutionSkill makes of whole sentences, its own examples first."""

import re
from collections.abc import Callable
from typing import Any

from harness import DECLINED, Answer, Row, show
from probes.common.base import MusicProbe
from probes.common.faults import faultless, unmet
from probes.common.finding_chords import chords_with_modes
from probes.common.parsing import parse_chord
from probes.ga.skills.base import skill_of_example
from probes.ga.skills.chord_substitution import SubstitutionAttempt
from reference.chords import Chord
from reference.notes import COMMON_ROOTS
from reference.substitution import backdoor_dominant, secondary_dominant, tritone_substitute

_REQUESTS: dict[str, Callable[[Chord], Chord | None]] = {
    "tritone": tritone_substitute,
    "secondary dominant": secondary_dominant,
    "backdoor": backdoor_dominant,
}
_WORDINGS = (
    "Name the tritone substitute of {0}7",
    "Name the secondary dominant of {0}m",
    "Name the backdoor dominant of {0}",
    "Suggest substitutes for {0} major",
    "Suggest substitutes for {0} minor",
    "Suggest substitutes for {0}m7 in {0} minor",
)


def _question(prompt: str, *, key_counts: bool = True) -> dict[str, Any]:
    """The chords that a sentence is about, and the one that it asks for, if it names a kind of substitute."""
    sentence = re.sub(r"^A (?!major|minor)(?=[a-z])", "", prompt)
    without_key = re.sub(r" in (?:the key of )?[A-G][b#]?(?: major| minor)?\W*$", "", sentence)
    chords = chords_with_modes(without_key) or (chords_with_modes(sentence) if key_counts else [])
    question: dict[str, Any] = {"about": [str(chord) for chord in chords]}
    for words, substitute_for in _REQUESTS.items():
        if words in prompt.lower() and len(chords) == 1 and (wanted := substitute_for(chords[0])):
            question["wants"] = str(wanted)
    return question


def _sounds(symbols: list[str]) -> list[frozenset[int]]:
    return [parse_chord(symbol).pcs for symbol in symbols]


class _Prompts(MusicProbe):
    source = "Open Music Theory, Substitutions and Tonicization; Wikipedia, Chord substitution"
    tolerates = ("respelling",)
    judge = faultless

    def actual(self, reply: SubstitutionAttempt, case: str) -> Answer:
        """The question goes into the answer, since an example's text is not recorded."""
        read = reply.attempt(lambda answered: answered.chords)
        # A prompt that names only a key may be answered for its tonic chord, or get a request for a chord.
        question = _question(reply.prompt, key_counts=read != DECLINED)
        if read == DECLINED:
            return DECLINED if question["about"] else {**question, "read": []}
        offers = {"offers": reply.substitutes} if "wants" in question and len(read) == 1 else {}
        return {**question, "read": read, **offers}

    def shown(self, case: str, answer: Answer) -> Answer:
        if isinstance(answer, str):
            return answer
        if "read" not in answer:
            offers = f", and offers {answer['wants']}" if "wants" in answer else ""
            return f"reads {show(answer['about'])}{offers}"
        offers = f", and offers {show(answer['offers'])}" if "offers" in answer else ""
        if "the chord wanted" in self.mistakes(case, answer):
            offers += f", but not {answer['wants']}"
        return f"reads {' and '.join(answer['read'])}{offers}" if answer["read"] else "asks for a chord"

    def about(self, row: Row) -> str | None:
        wanted = f", to which {row.actual['wants']} is the answer" if "wants" in row.actual else ""
        return (" and ".join(row.actual["about"]) or "no chord") + wanted

    def expected(self, case: str) -> Answer:
        return "an answer about the prompt's chord" if skill_of_example(case) else _question(case)

    def right_answer(self, case: str) -> Answer:
        question = _question(case)
        offers = {"offers": [question["wants"]]} if "wants" in question else {}
        return {**question, "read": question["about"], **offers}

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        offered = _sounds(actual.get("offers", []))
        return unmet(
            {
                "the chord read": _sounds(actual["about"]) == _sounds(actual["read"]),
                "the chord wanted": "wants" not in actual or parse_chord(actual["wants"]).pcs in offered,
            }
        )


class ExamplePrompts(_Prompts):
    """The skill's own example prompts

    The skill answers about the chord that the prompt is about; a key is not a second chord. Asked for a
    tritone substitute, a secondary dominant or a backdoor dominant, it offers that chord. A prompt with no
    chord may get a request for one.
    """

    asks = SubstitutionAttempt
    discovers = True


class Requests(_Prompts):
    """The same requests on every root

    The skill's description promises tritone substitutes, secondary dominants and backdoor dominants. Each is
    asked for by name, as are substitutes in a key and for a chord named in words.
    """

    asks = SubstitutionAttempt
    featured = tuple(wording.format(root) for wording, root in zip(_WORDINGS, "ADG", strict=False))
    inputs = tuple(wording.format(root) for root in COMMON_ROOTS for wording in _WORDINGS)
