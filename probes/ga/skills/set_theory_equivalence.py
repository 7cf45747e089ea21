"""The skill that says whether two sets are equivalent."""

from harness import UnreadableError
from probes.ga.set_notation import SET, VECTOR
from probes.ga.skills.base import Skill
from reference.sets import PcSet, parse_set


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
