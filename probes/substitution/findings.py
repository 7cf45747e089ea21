"""Causes of wrong substitutions."""

from harness import Finding, Severity

_CLOSURES = "Common/GA.Business.DSL/Closures/BuiltinClosures/DomainClosures.fs"

EXTENSION_LACKS_SEVENTH = Finding(
    name="closure-extension-lacks-seventh",
    title="Domain closures build 9th, 11th and 13th chords without their seventh",
    cause="An extension adds only its own degree to the triad, so G9 is built as G B D A.",
    severity=Severity.WRONG_ANSWER,
    file=_CLOSURES,
    symbol="extensionSemitone",
    issue=681,
)

ALTERATIONS_DROPPED = Finding(
    name="closure-alterations-dropped",
    title="Domain closures drop a chord's alterations",
    cause="A chord is built from its quality and its extensions alone. The parser keeps b5, #5, b9 and the "
    "like, but nothing applies them, so Bm7b5 is built as B D F# A.",
    severity=Severity.WRONG_ANSWER,
    file=_CLOSURES,
    symbol="chordPitchClasses",
    issue=681,
)

ZERO_DELTA_BECOMES_ONE = Finding(
    name="zero-delta-becomes-one",
    title="GrothendieckDelta.FromIcVs reports distance 1 between equal interval-class vectors",
    cause="A difference of zero is replaced by +1 in interval class 1, so a chord is one step from itself "
    "and from every chord with its vector.",
    severity=Severity.WRONG_ANSWER,
    file="Common/GA.Domain.Services/Atonal/Grothendieck/GrothendieckDelta.cs",
    symbol="FromIcVs",
    issue=776,
)
