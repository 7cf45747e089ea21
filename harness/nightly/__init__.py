"""A night: its standing against the baseline, the texts that tell it, and the short way of a quiet one."""
