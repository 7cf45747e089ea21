"""Finding facts in a text whatever its wording, by rules simple enough to repeat in a draft's test."""

import re
from dataclasses import dataclass

# What may stand between two items of one list.
JOINT = r"(?:[ ,*`–→-]|\band\b)+"


@dataclass(frozen=True)
class Term:
    """A kind of fact, such as notes. Its patterns must mean the same to Python and to .NET."""

    # A plural with a capital; it names a method in a test.
    name: str
    # One of them. It holds no space and no capturing group.
    pattern: str
    # Other ways to write a part of one, each with the way that `pattern` knows. Applied in order.
    same: tuple[tuple[str, str], ...] = ()

    @property
    def one(self) -> str:
        return rf"(?<![\w#])(?:{self.pattern})(?![\w#])"

    def _plain(self, text: str) -> str:
        for written, plain in self.same:
            text = re.sub(written, plain, text)
        return text

    def lists(self, text: str) -> list[list[str]]:
        """Those in the text, list by list. One that stands alone is a list too."""
        found = re.findall(f"{self.one}(?:{JOINT}{self.one})*", self._plain(text))
        return [re.findall(self.one, listed) for listed in found]

    def each(self, text: str) -> list[str]:
        return re.findall(self.one, self._plain(text))

    def covers(self, text: str) -> bool:
        """Whether the text states nothing else."""
        plain = self._plain(text)
        return not re.search(r"(?<!\w)-\d", plain) and not re.search(r"\w", re.sub(self.one, "", plain))


NUMBERS = Term("Numbers", r"\d+(?:\.\d+)?")
