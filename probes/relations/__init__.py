"""Relations between answers

These checks need no reference. Each asks GA twice, and requires the two answers to stand in a relation that
any right answers would. A row shows the facts of both. Two answers can agree and both be wrong: the other
topics judge them one by one.
"""

SECTIONS = ("rewording", "round_trip", "twins")
