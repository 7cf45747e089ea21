"""ga_common_tones: the notes that two chords share."""

from harness import UnreadableError
from probes.common.reading import NOTE
from probes.common.symbols import names_chord
from probes.ga.base import TextTool
from probes.ga.closures import DSL_TOOL
from probes.ga.closures.chord_intervals import INTERVAL
from probes.ga.prose import plain


def _differ(said: str, asked: str) -> bool:
    return said != plain(asked) and not names_chord(asked, said)


class SharedTones(TextTool):
    """Two symbols."""

    target = f"{DSL_TOOL}.GaCommonTones"
    covers = ("domain.commonTones",)

    @property
    def chords(self) -> tuple[str, ...]:
        """The two that the intervals are said to be in."""
        return self.text.one(rf"\({INTERVAL} in (\S+), {INTERVAL} in (\S+)\)").groups()

    @property
    def tones(self) -> list[str]:
        """Each note with its interval above either root: `B M3 M7`."""
        tones = self.text.all(rf"(?<![\w#])({NOTE}) \(({INTERVAL}) in (\S+), ({INTERVAL}) in (\S+)\)")
        none = r"(?i)\bno (?:common|shared) (?:tone|note)" in self.text
        if len(tones) != (0 if none else int(self.text.fact(r"(?i)\b(?:tone|note)s? \((\d+)\)"))):
            raise UnreadableError("the count and the list differ")
        if any(
            _differ(tone[at], symbol)
            for tone in tones
            for at, symbol in zip((3, 5), self.arguments, strict=True)
        ):
            raise UnreadableError("an interval is said to be in another chord")
        return [" ".join(tone.group(1, 2, 4)) for tone in tones]
