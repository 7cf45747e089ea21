"""Options that several commands take."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from harness.checkout.choice import GaChoice
from harness.model.catalog import PROBES_VARIABLE, Catalog, load_catalog
from harness.results.changes import FailOn
from harness.results.format import Run, read_run, results_file
from harness.system.limits import BUILD_SECONDS
from harness.system.locations import BASELINE, BASELINE_VARIABLE, PIN_FILE

if TYPE_CHECKING:
    from harness.run.runner import RunSettings

Json = Annotated[bool, Option("--json", help="Print JSON.")]
Facts = Annotated[
    list[str] | None,
    Argument(
        metavar="[FACTS]...",
        help="What the answer of a skill, tool or closure must hold.",
        show_default=False,
    ),
]
Gate = Annotated[FailOn, Option("--fail-on", help="Exit 1 on any change, or on regressions only.")]
Full = Annotated[bool, Option("--full", help="Also ask the slow cases that a default run leaves out.")]


@dataclass(frozen=True)
class BuildOptions:
    repo: Annotated[str | None, Option(metavar="URL", help="Take revisions from this URL or local path.")] = (
        None
    )
    build: Annotated[
        str | None, Option(metavar="COMMAND", help="The command that you build GA with. [GA_BUILD_COMMAND]")
    ] = None
    build_note: Annotated[
        str | None, Option(metavar="TEXT", help="What readers should know about the build. [GA_BUILD_NOTE]")
    ] = None
    build_timeout: Annotated[float, Option(metavar="SECONDS", min=0.1, help="Limit for a build.")] = (
        BUILD_SECONDS
    )
    ga: Annotated[Path | None, Option(metavar="PATH", help="A checkout of GA. [GA_CHECKOUT]")] = None
    assemblies: Annotated[
        Path | None, Option(metavar="DIR", help="Its assemblies, if not in its bin folders. [GA_ASSEMBLIES]")
    ] = None

    allow_missing_hosts: Annotated[
        bool, Option("--allow-missing-hosts", help="Go on without a program that a probe needs.")
    ] = False
    allow_stale: Annotated[
        bool, Option("--allow-stale", help="Ask assemblies that are older than their sources.")
    ] = False

    def flags(self) -> GaChoice:
        named = (self.ga, self.assemblies, None, self.repo, self.build, self.build_note, self.build_timeout)
        return GaChoice(*named, allow_missing_hosts=self.allow_missing_hosts, allow_stale=self.allow_stale)

    def choice(self, project: "ProjectOptions") -> GaChoice:
        return replace(self.flags(), pin_file=project.pin_file).with_environment()


@dataclass(frozen=True)
class GaOptions(BuildOptions):
    ref: Annotated[
        str | None, Option(metavar="REV", help="Clone and build this revision; `pin` means ga-pin.txt.")
    ] = None
    recorded: Annotated[
        bool, Option("--recorded", help="Use the recording, whatever the environment names.")
    ] = False

    def flags(self) -> GaChoice:
        return replace(super().flags(), ref=self.ref, recorded=self.recorded)


@dataclass(frozen=True)
class ProjectOptions:
    baseline: Annotated[
        Path | None,
        Option(metavar="PATH", envvar=BASELINE_VARIABLE, help="Another baseline than the project's."),
    ] = None
    probes: Annotated[
        Path | None, Option(metavar="DIR", envvar=PROBES_VARIABLE, help="Another package of probes.")
    ] = None

    @property
    def baseline_file(self) -> Path:
        return results_file(self.baseline or BASELINE)

    @property
    def pin_file(self) -> Path:
        own = self.baseline_file.with_name(PIN_FILE.name)
        return own if own.exists() else PIN_FILE

    def catalog(self) -> Catalog:
        return load_catalog(self.probes).beside(self.baseline_file)

    def read_baseline(self) -> Run:
        return read_run(self.baseline_file)

    def baseline_if_any(self, like: Run | None = None) -> Run | None:
        return read_run(self.baseline_file, like) if self.baseline_file.exists() else None


@dataclass(frozen=True)
class ReportOptions:
    out: Annotated[Path, Option(metavar="DIR", help="Where results.jsonl and the reports go.")] = Path(
        "ga-results"
    )
    html: Annotated[bool, Option("--html", help="Also write the dashboard, index.html, and badge.json.")] = (
        False
    )
    history: Annotated[
        Path | None,
        Option(metavar="FILE", exists=True, dir_okay=False, help="A history.jsonl, for its trend."),
    ] = None
    fail_on: Gate = FailOn.CHANGE
    as_json: Json = False


@dataclass(frozen=True)
class AskingOptions:
    jobs: Annotated[int | None, Option("--jobs", "-j", min=1, help="Workers at once. [one per core]")] = None
    time_limit: Annotated[
        float | None, Option(metavar="SECONDS", min=0.1, help="Limit for one case, in place of each probe's.")
    ] = None
    shuffle: Annotated[int | None, Option(metavar="SEED", help="Ask the cases in another order.")] = None
    no_cache: Annotated[bool, Option("--no-cache", help="Ask GA even if this content has been asked.")] = (
        False
    )

    def settings(self) -> "RunSettings":
        from harness.run.runner import RunSettings

        return RunSettings(self.jobs, self.shuffle, self.time_limit, not self.no_cache)
