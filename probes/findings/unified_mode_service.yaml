messiaen-modes-not-recognised:
  title: UnifiedModeService never recognises Messiaen's modes 4 to 7
  cause: It compares the id of the prime form with the ids of other transpositions.
  severity: wrong answer
  file: Common/GA.Domain.Services/Unified/UnifiedModeService.cs
  symbol: IdentifyMessiaenMode
  reach: library only
  inputs: rare
  theme: set-theory

messiaen-comments-wrong:
  title: The comments on Messiaen's modes 3 and 6 are wrong
  cause: Mode 3 has four transpositions, not three, and the sets given for mode 6 are forms of mode 4.
  severity: docs
  file: Common/GA.Domain.Services/Unified/UnifiedModeService.cs
  symbol: IdentifyMessiaenMode
  reach: docs
  inputs: rare
  theme: descriptions

unified-mode-counts-from-c:
  title: UnifiedModeService describes D Dorian as the Ionian mode
  cause: The mode's place in its family is looked up by its notes as they are, not as they lie above the
    root. So the description is that of the same notes from C, or of the family's first mode if they lack C.
  severity: wrong answer
  file: Common/GA.Domain.Services/Unified/UnifiedModeService.cs
  symbol: FromPitchClassSet
  reach: library only
  inputs: everyday
  theme: set-theory
