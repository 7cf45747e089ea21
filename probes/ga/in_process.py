"""The entry points that a user's own case may call: those known to stay in the worker's process.

A tool or closure that is not listed is never called, since its name does not tell what it reaches.
A skill's constructor does, so a new skill needs no line here.
"""

import difflib
import re
from collections.abc import Iterable
from functools import cache

from probes._surface import LEFT_OUT

SKILL, TOOL, CLOSURE = "skill", "tool", "closure"

_SKILLS = """
    AlternateTuningsSkill BeginnerChordsSkill CapoSkill ChordInfoSkill ChordSubstitutionSkill
    ChordVoicingsSkill CircleOfFifthsSkill FretSpanSkill GenreEssentialsSkill GrothendieckDeltaSkill
    GrothendieckParseSkill IcvNeighborsSkill IcvShortestPathSkill ImprovisationSkill IntervalClassVectorSkill
    IntervalSkill ModesSkill OutsideNotesSkill PracticeRoutineSkill ProgressionMoodSkill RelativeKeySkill
    ScaleInfoSkill SetTheoryEquivalenceSkill TheoryComparisonSkill VoiceLeadingSkill VoicingComfortSkill
    WhatCanYouDoSkill
"""
# The first name, the parameters, and the MCP name where that is not the method's.
# `#` marks a whole number, `[]` a list, `{}` an object, and `?` what may be left out.
_TOOLS = """
    AtonalTool.GetCardinalities()
    AtonalTool.GetModalFamilyInfo(intervalVector)
    AtonalTool.GetModalSetClasses()
    AtonalTool.GetSetClasses()
    ChordAtonalTool.GaChordToSet(symbol)
    ChordAtonalTool.GaIcvNeighbors(symbol maxDistance#?)
    ChordAtonalTool.GaPolychord(chord1 chord2)
    ChordAtonalTool.GaSetClassSubs(symbol)
    ChordMcpTools.GetChordInfo(chordSymbol) ga_chord_info
    ChordSubstitutionMcpTools.CompareChords(chordA chordB) ga_chord_compare
    ChordSubstitutionMcpTools.GetSubstitutions(chordSymbol) ga_chord_substitutions
    CompositionTools.GaGenerateProgression(root template length#?)
    CompositionTools.GaVoiceLeadingPair(fromChord toChord limit#? instrument? candidatesPerChord#?)
    DslEvalMcpTools.EvalClosure(closureName args{}) ga_dsl_eval
    DslEvalMcpTools.GetClosureSchema(closureName) ga_dsl_get_closure_schema
    DslEvalMcpTools.ListClosures() ga_dsl_list_closures
    EchoTool.Echo(message)
    EchoTool.ReverseEcho(message)
    FretSpanMcpTools.ComputeSpan(diagram) ga_fret_span
    GaArpeggioSuggestionsTool.GaArpeggioSuggestions(chords[] key?)
    GaDslTool.GaAnalyzeProgression(chords)
    GaDslTool.GaChordIntervals(symbol)
    GaDslTool.GaChordSubstitutions(symbol key? scale?)
    GaDslTool.GaCommonTones(chord1 chord2)
    GaDslTool.GaDiatonicChords(root scale)
    GaDslTool.GaInvokeClosure(name paramsJson)
    GaDslTool.GaListClosures(category?)
    GaDslTool.GaParseChord(symbol)
    GaDslTool.GaRelativeKey(root scale)
    GaDslTool.GaTransposeChord(symbol semitones#)
    GaEasierVoicingsTool.GaEasierVoicings(chord constraint?)
    GaKeyFromProgressionTool.GaKeyFromProgression(chords[])
    GaProgressionCompletionTool.GaProgressionCompletion(chords[] style?)
    InstrumentTool.GetAvailableInstruments()
    InstrumentTool.GetAvailableTunings(instrument)
    InstrumentTool.GetTuning(instrument tuningName)
    IntervalMcpTools.IntervalCompute(lowerNote upperNote) ga_interval_compute
    KeyIdentificationMcpTools.IdentifyKey(query) ga_key_identify
    KeyTool.CompareKeys(keyName1 keyName2)
    KeyTool.GetAllKeys()
    KeyTool.GetCircleOfFifthsPosition(keyName)
    KeyTool.GetKeyAccidentals(keyName)
    KeyTool.GetKeyByRootAndMode(rootNote mode)
    KeyTool.GetKeyNotes(keyName)
    KeyTool.GetKeyPitchClasses(keyName)
    KeyTool.GetKeySignatureInfo(keyName)
    KeyTool.GetKeySignatures()
    KeyTool.GetKeysByAccidentalCount(count#)
    KeyTool.GetKeysByAccidentalKind(accidentalKind)
    KeyTool.GetMajorKeys()
    KeyTool.GetMinorKeys()
    KeyTool.GetNeighboringKeys(keyName)
    KeyTool.GetParallelKey(keyName)
    KeyTool.GetRelativeKey(keyName)
    KeyTool.GetScaleDegrees(keyName)
    KeyTool.IsNoteInKey(keyName noteName)
    ModeTool.GetAvailableModes()
    ModeTool.GetModeInfo(modeName)
    ScaleMcpTools.GetKeyNotes(root mode) ga_scale_get_notes
    ScaleTool.GaScaleById(id#)
    ScaleTool.GaScaleByName(name)
    ScaleTool.GetAvailableScales()
    ScaleTool.GetScaleNotes(key)
    VoicingEmbeddingTool.GaGenerateVoicingEmbedding(diagram instrument)
    VoicingEmbeddingTool.GaGetEmbeddingSchema()
    VoicingSearchTool.GaSearchVoicings(query limit#? instrument?)
    VoicingVocabularyTool.GaVoicingVocabulary()
"""
_CLOSURES = """
    domain.analyzeProgression(chords)
    domain.chordIntervals(symbol)
    domain.chordSubstitutions(symbol key? scale?)
    domain.commonTones(chord1 chord2)
    domain.diatonicChords(root scale)
    domain.parseChord(symbol)
    domain.progressionCompletion(chords)
    domain.projectChord(symbol fields)
    domain.queryChords(key scale degree? quality? hasInterval?)
    domain.relativeKey(root scale)
    domain.transposeChord(symbol semitones#)
    tab.generateChord(symbol)
    tab.parseAscii(text)
    tab.parseVexTab(text)
"""
_LINE = re.compile(r"(\S+)\((.*)\) ?(\w*)")
PARAMETERS = {name: listed.split() for name, listed, _ in _LINE.findall(_TOOLS + _CLOSURES)}
_MCP_NAMES: dict[str, str] = {mcp: name for name, _, mcp in _LINE.findall(_TOOLS) if mcp}
ALLOWED = (*_SKILLS.split(), *PARAMETERS)
_REASONS = {name: reason for reason, names in LEFT_OUT.items() for name in names}


def kind_of(name: str) -> str:
    return SKILL if name.endswith("Skill") else CLOSURE if name[0].islower() else TOOL


def signature(name: str) -> str:
    if name not in PARAMETERS:
        return name
    listed = (re.sub(r"[^\w?]", "", parameter) for parameter in PARAMETERS[name])
    return f"{name}({', '.join(listed)})"


def _bare(name: str) -> str:
    return re.sub(r"[_\s-]", "", name).casefold()


def _matching(typed: str, names: Iterable[str]) -> list[str]:
    """By the whole name, else by the member's, else by a skill's without its ending."""
    bare = _bare(typed)
    forms = (str, lambda name: name.rpartition(".")[2], lambda name: name.removesuffix("Skill"))
    found = ([name for name in names if _bare(form(name)) == bare] for form in forms)
    return next(filter(None, found), [])


@cache
def entry_point(typed: str) -> str | None:
    """The first name of the entry point; None for a word that is like none.

    Raises ValueError for one that may not be called, and for a likely slip of the finger.
    """
    typed = re.sub(r"^mcp__\w+?__|\.ExecuteAsync$|\(\)$", "", typed)
    if typed in _MCP_NAMES:
        return _MCP_NAMES[typed]
    if len(found := _matching(typed, ALLOWED)) > 1:
        raise ValueError(f"{typed} may be {' or '.join(found)}. Write it in full")
    if found:
        return found[0]
    if barred := _matching(typed, _REASONS):
        why = _REASONS[barred[0]].replace("has no music in it", "may read or write files, or reach a server")
        raise ValueError(f"{barred[0]} is never called, since it {why}")
    spellings = {_bare(form): name for name in ALLOWED for form in (name, name.rpartition(".")[2])}
    is_skill = bool(re.fullmatch(r"[A-Z]\w+Skill", typed))
    close = difflib.get_close_matches(_bare(typed), spellings, 1, 0.9 if is_skill else 0.85)
    if close:
        raise ValueError(f"There is no entry point named {typed!r}. Did you mean {spellings[close[0]]}?")
    if not is_skill and re.fullmatch(r"ga_\w+|\w+Tools?\.\w+|(?:domain|tab|io|agent|pipeline)\.\w+", typed):
        raise ValueError(
            f"{typed} is never called, since it is not known to stay in the process. "
            "Those that are stand in probes/ga/in_process.py"
        )
    return typed if is_skill else None
