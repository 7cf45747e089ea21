"""Which GA to ask: the command line's flags, with the environment standing in for those not given."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from harness.system.errors import SetupError
from harness.system.limits import BUILD_SECONDS
from harness.system.locations import PIN_FILE


@dataclass(frozen=True)
class GaChoice:
    checkout: Path | None = None
    assemblies: Path | None = None
    ref: str | None = None
    repo: str | None = None
    build: str | None = None
    build_note: str | None = None
    build_timeout: float = BUILD_SECONDS
    recorded: bool = False
    allow_missing_hosts: bool = False
    allow_stale: bool = False
    pin_file: Path = PIN_FILE

    @property
    def is_live(self) -> bool:
        named = (self.checkout, self.assemblies, self.ref, self.repo, self.build)
        return any(value is not None for value in named)

    def with_environment(self, environment: Mapping[str, str] = os.environ) -> "GaChoice":
        if self.recorded:
            if self.is_live:
                raise SetupError(
                    "--recorded asks no GA, so it cannot go with --ga, --ref, --repo or --build."
                )
            return self
        choice = replace(
            self,
            build=self.build
            if self.build is not None
            else environment.get("GA_BUILD_COMMAND", "").strip() or None,
            build_note=self.build_note or environment.get("GA_BUILD_NOTE"),
        )
        if self.ref is not None or self.repo is not None:
            return choice
        checkout, assemblies = environment.get("GA_CHECKOUT"), environment.get("GA_ASSEMBLIES")
        return replace(
            choice,
            checkout=self.checkout or (Path(checkout) if checkout else None),
            assemblies=self.assemblies or (Path(assemblies) if assemblies else None),
        )
