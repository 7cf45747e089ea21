"""Causes of wrong substitutions."""

from harness import Finding, Severity

EXTENSION_LACKS_SEVENTH = Finding(
    name="closure-extension-lacks-seventh",
    title="Domain closures build 9th, 11th and 13th chords without their seventh",
    cause="An extension adds only its own degree to the triad, so G9 is built as G B D A.",
    severity=Severity.WRONG_ANSWER,
    file="Common/GA.Business.DSL/Closures/BuiltinClosures/DomainClosures.fs",
    symbol="extensionSemitone",
    issue=681,
)
