"""What the harness must know about the code under test, apart from the questions."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from harness.model.notation import Notation
from harness.model.terms import NUMBERS, Term

CODE_SUFFIXES = (
    *(".cs", ".fs", ".fsi", ".razor", ".resx"),
    *(".csproj", ".fsproj", ".props", ".targets", ".sln", ".slnx", ".slnf"),
)
DATA_SUFFIXES = (".yaml", ".toml")
_INERT_SUFFIXES = (
    *(".md", ".pdf", ".htm", ".ipynb", ".log", ".ts", ".tsx", ".css", ".map"),
    *(".png", ".jpg", ".jpeg", ".gif", ".bmp", ".svg", ".webp", ".glb", ".stl", ".wav", ".mp3", ".mp4"),
)


@dataclass(frozen=True)
class Subject:
    """A probes package declares one of these as `SUBJECT`. Folders are relative and end in `/`."""

    name: str
    repository: str
    # Programs whose output folders hold the assemblies; the first is a probe's default host.
    hosts: tuple[str, ...]
    # File-name patterns of the subject's own assemblies, in which types are looked up.
    assemblies: tuple[str, ...]
    # Programs that a build need not make, and whose one assembly a probe may add with `ga.load`.
    companions: tuple[str, ...] = ()
    # Python packages that the probes judge by. A change to one outdates every cached run.
    libraries: tuple[str, ...] = ()
    # Interface -> the class to pass where a constructor asks for it.
    services: Mapping[str, str] = field(default_factory=dict)
    # Static methods that every worker calls before its first case.
    startup: tuple[str, ...] = ()
    # `{scratch}` in a value stands for the worker's working directory.
    environment: Mapping[str, str] = field(default_factory=dict)
    # Folders that the code reads at run time; each worker gets its own copy.
    data_folders: tuple[str, ...] = ()
    # The user's environment variables that name an input file; workers inherit them.
    input_variables: tuple[str, ...] = ()
    # Folders whose files cannot change an answer, unless they are .NET sources.
    inert_folders: tuple[str, ...] = ()
    # Folders whose Markdown is read by the code or by a probe.
    prose_folders: tuple[str, ...] = ()
    # The subpackage that holds the adapters, and is no topic.
    adapters: str = ""
    notation: Notation = Notation()
    # A pattern for the targets whose replies a user sees. A draft leads with one of them.
    front_doors: str = ""
    # The kinds of fact that a draft's test can find in a sentence.
    terms: tuple[Term, ...] = (NUMBERS,)
    # What someone whose build lacks a program should know. Never a command.
    build_remark: str = ""

    @property
    def programs(self) -> tuple[str, ...]:
        return self.hosts + self.companions

    def describe_programs(self) -> str:
        return f"A full run needs {', '.join(self.programs)}. {self.build_remark}".strip()

    def describe_missing(self, program: str) -> str:
        return (
            f"This build has no {program}.dll. {self.describe_programs()} "
            "Build it, or pass --allow-missing-hosts to leave its probes unjudged."
        )

    def matters(self, path: str) -> bool:
        """Whether a change to this file could change an answer. What is not known to be inert, could."""
        lowered = path.lower()
        if lowered.endswith(CODE_SUFFIXES) or path.startswith(self.prose_folders):
            return True
        return not (path.startswith(self.inert_folders) or lowered.endswith(_INERT_SUFFIXES))
