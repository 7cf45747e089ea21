"""A night: the run, its gate against the baseline, its texts, and what it keeps for the next."""
