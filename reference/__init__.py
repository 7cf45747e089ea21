"""Music theory, pure and typed: the answers that the harness takes as right.

Import from the modules (`from reference.chords import Chord`); docs/reference.md describes them.
"""
