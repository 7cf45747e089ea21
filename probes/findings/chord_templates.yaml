letter-run-one-short:
  title: NaturalNote.GetDegrees gives one letter fewer than it is asked for
  cause: Its loop stops at the count less one.
  severity: wrong answer
  file: Common/GA.Domain.Core/Primitives/Notes/NaturalNote.cs
  symbol: GetDegrees
  reach: unused
  inputs: all
  theme: slips

formula-suffix-too-coarse:
  title: ChordFormula.GetSymbolSuffix gives 7 for a major seventh, and dim7 for a half-diminished chord
  cause: The suffix is one sign for the triad and one for the highest extension. Neither tells the kind
    of seventh.
  severity: wrong answer
  file: Common/GA.Domain.Core/Theory/Harmony/ChordFormula.cs
  symbol: GetSymbolSuffix
  reach: library only
  inputs: everyday
  theme: chord-tones

template-fits-scale-on-c:
  title: EnhancedChordTemplate finds no function for A minor in C major
  cause: It first tests whether the chord lies in the scale, and does that on C whatever the root is.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/EnhancedChordTemplate.cs
  symbol: GetHarmonicFunction
  reach: unused
  inputs: everyday
  theme: slips

modal-numeral-doubles-ring:
  title: GenerateModalChordName writes a half-diminished seventh as vii°ø7
  cause: The triad's ring stays when the seventh's own sign is appended.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/ChordTemplateNamingService.cs
  symbol: GenerateModalChordName
  reach: library only
  inputs: everyday
  theme: slips

stacking-repeats-seventh:
  title: ChordStackingPatternGenerator gives a ninth chord its seventh twice, and no ninth
  cause: Each position above the seventh is reckoned from the count of the one before it.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/Construction/ChordStackingPatternGenerator.cs
  symbol: GenerateExtendedStackingPattern
  reach: unused
  inputs: everyday
  theme: slips

template-name-too-coarse:
  title: BasicChordExtensionsService names Cm6 and Cdim7 as C6, and Cm7b5 as Cdim7
  cause: The sign for a sixth ignores the triad, and every seventh on a diminished triad is written dim7. A
    diminished seventh counts as a sixth.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/BasicChordExtensionsService.cs
  symbol: GetExtensionNotation
  reach: library only
  inputs: everyday
  theme: chord-tones

best-name-loses-sharp-ninth:
  title: ChordNamingService's best name for E7#9 is E7
  cause: The formula is made again from its semitones alone, so the sharp ninth becomes a third.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/ChordTemplateNamingService.cs
  symbol: GenerateComprehensiveNames
  reach: library only
  inputs: occasional
  theme: chord-tones

slash-name-lacks-quality:
  title: SlashChordNamingService names Am/C as A/C
  cause: The name is the root, a slash and the bass. The template is not used.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/SlashChordNamingService.cs
  symbol: GenerateSlashChordNames
  reach: unused
  inputs: everyday
  theme: quality-ignored

registry-names-by-number:
  title: ChordTemplateRegistry names both C and Cm "0"
  cause: The name is the root's pitch-class number and the sign of its extension, which is empty for any
    triad.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/ChordTemplateRegistry.cs
  symbol: GenerateChordName
  reach: unused
  inputs: all
  theme: slips

sixth-counts-as-thirteenth:
  title: GetHighestExtension calls a sixth chord a thirteenth
  cause: The first test takes nine semitones for a thirteenth, with or without a seventh.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/BasicChordExtensionsService.cs
  symbol: GetHighestExtension
  reach: unused
  inputs: everyday
  theme: chord-tones

extension-needs-minor-third:
  title: MatchesExtension denies that C7 is a seventh chord
  cause: The intervals that it requires of every extension but the suspensions include a minor third.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/BasicChordExtensionsService.cs
  symbol: GetExtensionInfo
  reach: unused
  inputs: everyday
  theme: chord-tones

key-context-ignores-mode:
  title: DetermineContextFromKey gives D minor sharps and A major no signs
  cause: The mode is not used. A tonic is looked up among those of the major keys, and C and A always count
    as natural.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/EnharmonicNamingService.cs
  symbol: DetermineContextFromKey
  reach: unused
  inputs: everyday
  theme: request-ignored

two-ninths-called-invalid:
  title: IsValidAlterationCombination rejects a flat with a sharp ninth
  cause: They are taken for a conflict, though the same service describes the altered dominant with both.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/ChordAlterationService.cs
  symbol: IsValidAlterationCombination
  reach: unused
  inputs: occasional
  theme: chord-tones

extended-progression-garbled:
  title: GetCommonExtendedProgressions has two stray characters for the half-diminished sign
  cause: The sign was saved in one encoding and read in another.
  severity: docs
  file: Common/GA.Domain.Services/Chords/BasicChordExtensionsService.cs
  symbol: GetCommonExtendedProgressions
  reach: unused
  inputs: rare
  theme: slips

contextual-name-lacks-quality:
  title: GetContextualChordName names a minor triad as a major one
  cause: The suffix comes from GetExtensionNotation, which has none for a triad of any quality.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/EnharmonicNamingService.cs
  symbol: GetContextualChordName
  reach: unused
  inputs: everyday
  theme: quality-ignored
