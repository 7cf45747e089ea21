"""What to ask Guitar Alchemist, one module or package per topic.

`ga` holds the adapters, `findings` the causes, and `common` what topics share.
"""

from harness import Subject
from probes.common.notation import MusicNotation
from probes.common.terms import TERMS
from probes.ga.injected import BY_INTERFACE

SUBJECT = Subject(
    name="GA",
    repository="https://github.com/GuitarAlchemist/ga",
    hosts=("GaMcpServer", "GaApi"),
    assemblies=("GA.*.dll", "GuitarAlchemist.*.dll", "GaMcpServer.dll", "GaApi.dll"),
    companions=("FretboardVoicingsCLI",),
    libraries=("reference",),
    services=BY_INTERFACE,
    startup=("GaClosureBootstrap.init",),
    environment={
        "GA_CLAIMS_NO_TRACE": "1",
        "GA_VOICING_NO_TELEMETRY": "1",
        "GA_ROUTING_NO_TELEMETRY": "1",
        "GA_QUERY_EMBEDDING_NO_LOG": "1",
        "GA_OPTICK_NO_PREFETCH": "1",
        # The order of near-ties in a voicing search depends on how many lanes its dot product is summed in.
        # Every x64 and Arm64 processor has this width.
        "DOTNET_PreferredVectorBitWidth": "128",
    },
    data_folders=("skills/", "Common/GA.Business.Config/"),
    input_variables=("GA_OPTICK_INDEX_PATH",),
    inert_folders=("state/", "docs/", "todos/", "archive/", "ReactComponents/", ".github/", ".claude/"),
    prose_folders=("skills/", "skills-dev/"),
    adapters="ga",
    notation=MusicNotation(),
    terms=TERMS,
    front_doors=r"\.ExecuteAsync$|Tools?\.|Query\.|^Any[A-Z]",
    build_remark="GA's solution file omits GaMcpServer, so building the solution is not enough.",
)
