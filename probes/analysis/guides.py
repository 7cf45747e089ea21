"""What the skills' guides tell a language model that ga_key_identify returns."""

from typing import Any

from harness import Answer, Ga, Probe, Row, Verdict, explains
from probes.analysis.corpus import EXAMPLE, KEY, chords_of, keys_for, only_the_example
from probes.analysis.extraction import IDENTIFY_KEY
from probes.common.file_entries import FileEntries
from probes.common.judges import judge_chords, ok_if
from probes.common.parsing import key_of
from probes.common.reading import ascii_names, find, find_all, names


class GuideExample(Probe):
    """The worked example of the progression-completion skill

    The skill's guide quotes a call of ga_key_identify with its first candidate. The running tool must give
    that key and those chords for that call.
    """

    target = IDENTIFY_KEY
    source = "skills/progression-completion/SKILL.md"
    featured = (EXAMPLE,)

    def ask(self, ga: Ga, case: str) -> Any:
        line = find(
            r'^.*ga_key_identify\("([^"]+)"\).*DiatonicSet.*$',
            ga.file("skills/progression-completion/SKILL.md"),
        )
        return {"guide": line[0], "tool": ga.call(self.target, line[1])}

    def read(self, reply: Any, case: str) -> Answer:
        quoted = find(rf'Key: "({KEY})", DiatonicSet: \[(.+?)\]', reply["guide"])
        first = reply["tool"]["TopCandidates"][0]
        return {
            "guide": [quoted[1], *names(quoted[2].split(", "))],
            "tool": names([first["Key"], *first["DiatonicSet"]]),
        }

    def expected(self, case: str) -> Answer:
        only_the_example(case)
        return "the same key and chords"

    def right_answer(self, case: str) -> Answer:
        return dict.fromkeys(("guide", "tool"), _candidate("C major"))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(_same(actual["guide"], actual["tool"]))

    @explains("completion-guide-misquotes-tool")
    def the_relative_comes_first(self, row: Row) -> bool:
        guide, tool = row.actual["guide"], row.actual["tool"]
        return _same(guide, _candidate("C major")) and _same(tool, _candidate("A minor"))


class GuideKeys(FileEntries):
    """The worked examples of the key-identification skill

    The skill's guide shows the answer to give for one top candidate and for tied ones. For the chords of each
    example, the running tool's top candidates must be the keys that it names, in any order.
    """

    target = IDENTIFY_KEY
    source = "skills/key-identification/SKILL.md"

    def entries(self, ga: Ga) -> dict[str, Any]:
        examples = find_all(
            r"^> The progression `(.+?)` (.+?)\.(?: |$)", ga.file("skills/key-identification/SKILL.md")
        )
        return {
            chords: {"guide": claim, "tool": ga.call(self.target, chords)}
            for chords, claim in (example.groups() for example in examples)
        }

    def read(self, reply: Any, case: str) -> Answer:
        entry = super().read(reply, case)
        return {
            "guide": sorted(key[1] for key in find_all(rf"\*\*({KEY})\*\*", ascii_names(entry["guide"]))),
            "tool": sorted(names(candidate["Key"] for candidate in entry["tool"]["TopCandidates"])),
        }

    def expected(self, case: str) -> Answer:
        chords_of(case)
        return "the same keys"

    def right_answer(self, case: str) -> Answer:
        return dict.fromkeys(("guide", "tool"), sorted(keys_for(case)))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual["guide"] == actual["tool"])

    @explains("key-guide-hides-a-tie")
    def the_relative_is_left_out(self, row: Row) -> bool:
        return bool(row.actual == {"guide": ["C major"], "tool": ["A minor", "C major"]})


def _candidate(key: str) -> list[str]:
    return [key, *names(key_of(key).triads)]


def _same(first: list[str], second: list[str]) -> bool:
    return first[0] == second[0] and judge_chords(first[1:], second[1:]) is Verdict.OK
