"""What a checkout and a build leave for a worker."""

from dataclasses import dataclass, field
from pathlib import Path

from harness.system.sdk import Dotnet


@dataclass(frozen=True)
class Build:
    """A revision that is ready to be asked."""

    commit: str
    dirty: bool
    checkout: Path
    hosts: dict[str, Path]
    dotnet: Dotnet
    # A cache folder for files that probes make with these assemblies.
    store: Path
    # For the header: how the assemblies were made.
    description: dict[str, str]
    # The content key, when the harness made the checkout and can vouch that nothing else is in it.
    key: str | None = None
    # Whether the probes of a program that it lacks are `absent`, and no error.
    allows_missing: bool = False
    # A stale program that may not be asked -> the refusal.
    stale: dict[str, str] = field(default_factory=dict)
    # Path -> a hash of its content.
    files: dict[str, str] = field(default_factory=dict, repr=False)

    @property
    def revision(self) -> str:
        return self.commit[:8] + (" (dirty)" if self.dirty else "")
