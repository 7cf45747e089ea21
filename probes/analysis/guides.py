"""What the skills' guides tell a language model that ga_key_identify returns."""

from harness import DECLINED, Answer, Verdict
from probes.analysis.corpus import EXAMPLE
from probes.common.agreement import Agreement
from probes.common.entries import EveryEntry
from probes.common.hooks import always, fact
from probes.common.inputs import among, chords_of
from probes.common.judges import judge_chords, ok_if
from probes.ga.tools.key_identify import KeyGuideExample, KeyIdentify, QuotedCall, QuotedReply


class GuideExample(Agreement):
    """The worked example of the progression-completion skill

    The skill's guide quotes a call of ga_key_identify with its first candidate. The running tool must give
    that key and those chords for that call.
    """

    asks = QuotedCall
    source = "skills/progression-completion/SKILL.md"
    featured = (EXAMPLE,)
    sides = ("guide", "tool")
    relation = "the same key and chords"
    facts = fact("first_key_and_triads")
    right_answer = always(dict.fromkeys(sides, ["C major", "C", "Dm", "Em", "F", "G", "Am", "Bdim"]))

    def question(self, case: str) -> tuple[QuotedReply, QuotedCall]:
        among([EXAMPLE], case)
        return QuotedReply(), QuotedCall()

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if DECLINED in actual.values():
            return Verdict.DECLINED
        (said, *quoted), (key, *triads) = actual["guide"], actual["tool"]
        return ok_if(said == key and judge_chords(quoted, triads) is Verdict.OK)


class GuideKeys(Agreement, EveryEntry):
    """The worked examples of the key-identification skill

    The skill's guide shows the answer to give for one top candidate and for tied ones. For the chords of each
    example, the running tool's top candidates must be the keys that it names, in any order.
    """

    asks = KeyGuideExample
    source = "skills/key-identification/SKILL.md"
    sides = ("guide", "tool")
    relation = "the same keys"
    facts = fact("keys", sorted)

    def question(self, case: str) -> tuple[KeyGuideExample, KeyIdentify]:
        chords_of(case)
        return KeyGuideExample(case), KeyIdentify(case)
