"""Stored runs: their format, their differences, the baseline and the history."""

# `harness.results` was the module that is now `harness.results.format`.
from harness.results.format import *  # noqa: F403
