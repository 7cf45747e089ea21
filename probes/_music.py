"""Which of GA's methods are music, for `coverage --methods`. A name is a namespace or a class."""

NAMESPACES = [
    "GA.Domain.Core",
    "GA.Domain.Services",
    "GA.Business.Config",
    "GA.Business.DSL",
    "GA.Business.ML.Agents.Skills",
    "GA.Business.ML.Agents.Mcp",
    "GA.Business.ML.Musical",
    "GA.Business.ML.Notation",
    "GA.Business.ML.Search",
    "GA.Business.Core.Orchestration.Services.IxAlgebraService",
    "GaMcpServer.Tools",
    "GaApi.Skills",
    "GaApi.GraphQL.Queries",
    "GaApi.Controllers.ContextualChordsController",
    "GaApi.Services.ContextualChordService",
    "GaApi.Services.VoicingFilterService",
    "GaApi.Services.VoicingComfortService",
]

_REASONS = {
    "models a hand or a graph, for which music has no rule": "Biomechanics Spectral MarkovWalker",
    "is the machinery of the scripting language or an editor": """
        LSP Interpreter Adapters GaAsync GaComputationExpression GaClosureRegistry GaSurfaceSyntaxParser
        DslCommand GaScriptTool
    """,
    "reads the files of other programs": """
        GuitarProParser GuitarProTypes MidiParser MidiTypes MusicXmlParser MusicXmlTypes
    """,
    "needs a model, the network or a production index": """
        AgentClosures IoClosures PipelineClosures ContentDiscovery ContentValidator WebContentLoader ChatTool
        ContextualChordsTool SamplingDemoMcpTool LlmMusicalQueryExtractor VoicingIndexingService
        CpuVoicingSearchStrategy GpuVoicingSearchStrategy EnhancedVoicingSearchService MongoCollectionsQuery
    """,
    "has no music in it": """
        Benchmarks Validation PracticeRoutineParser PracticeRoutineSkill RememberThisSkill WhatCanYouDoSkill
        MemoryMcpTools DashboardControlTool SceneControlTool EchoTool VoicingTelemetryTool VoicingTelemetryLog
        DomainSchemaQuery
    """,
}
# A reason -> parts of a class's full name.
LEFT_OUT = {reason: names.split() for reason, names in _REASONS.items()}

# What .NET asks of any value or collection.
PLUMBING = [
    "Equals",
    "GetHashCode",
    "CompareTo",
    "GetEnumerator",
    "Dispose",
    "Deconstruct",
    "op_Equality",
    "op_Inequality",
    "op_LessThan",
    "op_LessThanOrEqual",
    "op_GreaterThan",
    "op_GreaterThanOrEqual",
    "op_Implicit",
    "op_Explicit",
]
