"""The skill that says whether two sets are equivalent."""

from collections.abc import Iterable

from harness import UnreadableError
from probes.ga.mentions import Mentions, mentions
from probes.ga.set_notation import SET, VECTOR, compact
from probes.ga.skills.base import Skill
from reference.sets import PcSet, parse_set

# What the explanation may claim of the two sets: the words for yes, and those for no.
_CLAIMS = {
    "same class": (r"same set class\): True|(?:belong to|share) the same set class", r"class\): False"),
    "by transposition": (
        r"is pure transposition|also under transposition|exists a single transposition",
        r"is transposition combined|requires INVERSION|inversion is required",
    ),
    "same vector": (r"ICVs match|vectors are identical|are Z-related", r"vectors differ"),
}


class SetTheoryEquivalence(Skill):
    target = "SetTheoryEquivalenceSkill.ExecuteAsync"

    @property
    def equivalent(self) -> bool:
        return self.text.fact(r"\b(Yes|No)(?= -|[,.!:;]|$)") == "Yes"

    @property
    def classes(self) -> list[tuple[PcSet, str]]:
        """The prime form and the vector of each of the two sets."""
        primes, vectors = self.text.all(rf"[Pp]rime form:? ({SET})"), self.text.all(VECTOR)
        if not len(primes) == len(vectors) == 2:
            raise UnreadableError(f"{len(primes)} prime forms and {len(vectors)} vectors for two sets")
        return [(parse_set(prime[1]), vector[0]) for prime, vector in zip(primes, vectors, strict=True)]

    @property
    def statements(self) -> Mentions:
        text = self.with_evidence
        found: dict[str, Iterable[object]] = {}
        for name in "AB":
            line = rf"^Set {name}\b.*?"
            found[f"set {name}"] = map(compact, mentions(text, rf"^Set {name} (\d[\d, ]*) →"))
            found[f"vector {name}"] = mentions(text, f"{line}({VECTOR})")
            found[f"prime form {name}"] = map(compact, mentions(text, f"{line}[Pp]rime form:? ({SET})"))
        for claim, words in _CLAIMS.items():
            found[claim] = [answer for answer, it in zip(("yes", "no"), words, strict=True) if it in text]
        return found
