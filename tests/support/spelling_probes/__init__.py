"""A probes package in today's style. Its replies are written by the tests, or come from the sample."""

from harness import Subject
from probes.common.notation import MusicNotation

SUBJECT = Subject(
    name="Sample",
    repository="no-such-repository",
    hosts=("Counter",),
    assemblies=("Sample.*.dll", "Counter.dll"),
    libraries=("reference",),
    adapters="ga",
    notation=MusicNotation(),
)
