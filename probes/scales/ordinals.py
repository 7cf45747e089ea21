"""The labels that GA's generated catalogues have in place of Forte's, for the finding's predicates."""

from functools import cache

from probes.common.vectors import vector_of
from reference.sets import interval_vector, set_classes


@cache
def _places() -> dict[str, list[str]]:
    places: dict[str, list[str]] = {}
    for size in range(1, 13):
        ranked = sorted((prime for prime in set_classes() if len(prime) == size), key=interval_vector)
        for place, prime in enumerate(ranked, start=1):
            places.setdefault(vector_of(prime), []).append(f"{size}-{place}")
    return places


def ordinals_of(vector: str) -> list[str]:
    """The size and the place of each class with this vector, when classes are sorted by rising vector."""
    return _places().get(vector, [])
