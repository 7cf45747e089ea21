"""Reported cases

A sentence for any skill, or arguments for any tool or closure, with the facts that the answer must hold. The
facts come from whoever wrote the case, and not from the reference. A few are asked in every run; the others
are those that were accepted into the baseline.
"""

SECTIONS = ("answers",)
