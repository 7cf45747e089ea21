"""How to find GA's entry points by reflection, and why some have no probe."""

from collections.abc import Iterator
from typing import Any

from harness import Ga
from harness.model.adapter import first_names
from probes.ga.renames import first_name_of
from probes.ga.services.contextual_chords import CHORD_SERVICE
from probes.ga.skills.roster import is_skill

_SERVICE_ENDINGS = ("Service", "Generator", "Pipeline", "Source", "Manager")
# Services whose methods answer separate music questions, so that each needs its own probe.
_SERVICES_BY_METHOD = (first_names(CHORD_SERVICE),)

_REASONS = {
    "needs a language model": """
        CommonTonesSkill DiatonicChordsSkill SkillMdDrivenSkill TransposeSkill SamplingDemoMcpTool.SampleAsync
        NebulaSidekickService DockerModelRunnerChatService OllamaChatService OllamaEmbeddingService
        VisualCriticService ClaudeChatService LocalEmbeddingService SemanticKnowledgeSource
        VoicingIndexInitializationService
    """,
    "needs the network or a database": """
        ChatTool.AskChatbot ContextualChordsTool.GetBorrowedChords ContextualChordsTool.GetChordVoicings
        ContextualChordsTool.GetDiatonicChords ContextualChordsTool.GetModeChords
        ContextualChordsTool.GetScaleChords GaDslTool.GaSearchTabs GaScriptTool.EvalGaScript
        VoicingEmbeddingTool.GaSearchVoicingsByQuery agent.criticAgent agent.fanOut agent.tabAgent
        agent.theoryAgent tab.fetch tab.fetchUrl HandPosePipeline MonadicChordService MongoDbService
        VectorSearchService EnhancedVectorSearchService MongoCollectionsQuery VectorSearchStrategyManager
    """,
    "has no music in it": """
        PracticeRoutineSkill RememberThisSkill WhatCanYouDoSkill DashboardControlTool.GaDashboardNavigate
        DashboardControlTool.GaDashboardRefresh DashboardControlTool.GaDashboardScreenshot
        DashboardControlTool.GaDashboardState DslEvalMcpTools.GetClosureSchema DslEvalMcpTools.ListClosures
        EchoTool.Echo EchoTool.ReverseEcho GaDslTool.GaListClosures GaScriptTool.GetClosureSchema
        GaScriptTool.ListGaClosures GaScriptTool.TranspileGaScript InstrumentTool.ReloadConfig
        MemoryMcpTools.MemoryRead MemoryMcpTools.MemorySearch MemoryMcpTools.MemoryStats
        MemoryMcpTools.MemoryWrite SceneControlTool.GaNavigateAndCapture SceneControlTool.GaNavigateTo
        VoicingSearchTool.GaVoicingIndexInfo
        VoicingTelemetryTool.GaVoicingTelemetry io.httpGet io.httpPost io.readFile io.writeFile
        pipeline.embedOpticK pipeline.pullBspRooms pipeline.reportFailures pipeline.storeQdrant
        surface.transpile tab.sources AlgedonicSignalService BeliefStateService CacheInvalidationService
        CacheMetricsService CacheWarmingService CachingService DiscordBridgeService GovernanceWatcherService
        KokoroTtsService PipelineExecutionService VoxtralTtsService Query HealthCheckService
        MonadicHealthCheckService TokenService UserService IlgpuContextManager DomainSchemaQuery
    """,
}
LEFT_OUT = {reason: names.split() for reason, names in _REASONS.items()}


def entry_points(ga: Ga) -> dict[str, str]:
    """First name -> kind, so that a rename changes nothing here. Runs in a worker of each host."""
    closures = ga.items(ga.on(ga.invoke("GaClosureRegistry.GaClosureRegistry.Global"), "List", None))
    found = {ga.on(closure, "Name"): "closure" for closure in closures}
    for kind in ga.types.all():
        if kind.IsClass:
            found.update(_entry_points_of(ga, kind))
    return {first_name_of(name): kind for name, kind in found.items()}


def _entry_points_of(ga: Ga, kind: Any) -> Iterator[tuple[str, str]]:
    name, namespace = first_name_of(str(kind.Name)), str(kind.Namespace)
    flags = ga.system.Reflection.BindingFlags
    methods = kind.GetMethods(flags.Public | flags.Static | flags.Instance | flags.DeclaredOnly)
    if is_skill(kind):
        yield name, "skill"
    elif _has_attribute(kind, "McpServerToolTypeAttribute"):
        tools = (method for method in methods if _has_attribute(method, "McpServerToolAttribute"))
        yield from ((f"{name}.{method.Name}", "MCP tool") for method in tools)
    elif namespace == "GaApi.GraphQL.Queries" and name.endswith("Query"):
        yield name, "GraphQL"
    elif namespace == "GaApi.Services" and name in _SERVICES_BY_METHOD:
        yield from ((f"{name}.{method.Name}", "API service") for method in methods)
    elif namespace == "GaApi.Services" and name.endswith(_SERVICE_ENDINGS):
        yield name, "API service"


def _has_attribute(member: Any, name: str) -> bool:
    return any(attribute.AttributeType.Name == name for attribute in member.GetCustomAttributesData())
