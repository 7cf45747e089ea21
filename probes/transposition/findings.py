"""Causes of wrong transpositions."""

from harness import Finding, Severity

_CLOSURES = "Common/GA.Business.DSL/Closures/BuiltinClosures/DomainClosures.fs"

BASS_STAYS = Finding(
    name="transpose-leaves-bass",
    title="domain.transposeChord leaves the bass of a slash chord where it was",
    cause="Only the root is replaced, so C/E up two semitones is D/E.",
    severity=Severity.WRONG_ANSWER,
    file=_CLOSURES,
    symbol="transposeChord",
)
INVOKE_PASSES_ONLY_TEXT = Finding(
    name="invoke-closure-passes-only-text",
    title="ga_invoke_closure cannot run a closure that takes a number",
    cause="Every JSON value is read as text. A number throws while it is read, and a number in quotes throws "
    "when domain.transposeChord casts it.",
    severity=Severity.REFUSAL,
    file="GaMcpServer/Tools/GaDslTool.cs",
    symbol="InvokeJsonAsync",
)
