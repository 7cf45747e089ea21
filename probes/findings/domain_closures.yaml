closure-key-ignores-qualities:
  title: The progression closures find the key from chord roots alone
  cause: Qualities and cadences do not count. A tie goes to the first chord's root, and then to the tonic
    nearest above C. ga_analyze_progression and both completions inherit the key.
  severity: wrong answer
  file: Common/GA.Business.DSL/Closures/BuiltinClosures/DomainClosures.fs
  symbol: scoreKey
  issue: 625
  reach: MCP
  through: ga_analyze_progression
  inputs: everyday
  theme: quality-ignored
  change: keys-from-qualities

closure-fixed-tonic-names:
  title: Domain closures give each pitch class one name in every key and chord
  cause: Keys, suggested chords and common tones are named from one list of twelve. So the ii of B major
    is Dbm, Gb major is called F# major, and E and G#m share Ab.
  severity: spelling
  file: Common/GA.Business.DSL/Closures/BuiltinClosures/DomainClosures.fs
  symbol: conventionalKeyName
  issue: 770
  reach: chat
  through: CommonTonesSkill
  inputs: everyday
  theme: twelve-names
  change: spell-by-degree

closure-numeral-ignores-quality:
  title: ga_analyze_progression picks a numeral from the chord's root alone
  cause: Every chord gets the numeral of the diatonic triad on its root, so in C major D7 is ii and Fm
    is IV.
  severity: wrong answer
  file: Common/GA.Business.DSL/Closures/BuiltinClosures/DomainClosures.fs
  symbol: romanFor
  issue: 729
  reach: MCP
  through: ga_analyze_progression
  inputs: everyday
  theme: quality-ignored
  change: keys-from-qualities

closure-half-cadence-on-tonic:
  title: domain.progressionCompletion calls bVII to i a half cadence
  cause: The second suggestion in a minor key has that label. A half cadence ends on V.
  severity: wrong answer
  file: Common/GA.Business.DSL/Closures/BuiltinClosures/DomainClosures.fs
  symbol: progressionCompletion
  reach: MCP
  through: ga_invoke_closure
  inputs: occasional
  theme: advice

closure-alterations-dropped:
  title: Domain closures drop a chord's alterations
  cause: 'A chord is built from its quality and its extensions alone. The parser keeps b5, #5, b9 and
    the like, but nothing applies them, so Bm7b5 is built as B D F# A.'
  severity: wrong answer
  file: Common/GA.Business.DSL/Closures/BuiltinClosures/DomainClosures.fs
  symbol: chordPitchClasses
  issue: 681
  reach: chat
  through: CommonTonesSkill
  inputs: everyday
  theme: chord-tones
  change: closure-chords

closure-ignores-added-tones:
  title: Domain closures ignore sixths and added tones, and build Csus2 as Csus4 and C5 as C
  cause: The parser keeps 2, 5, 6, 6/9, add9, maj11 and the like, but the table of extensions has no entry
    for them, so the triad stays as it is.
  severity: wrong answer
  file: Common/GA.Business.DSL/Closures/BuiltinClosures/DomainClosures.fs
  symbol: extensionSemitone
  issue: 681
  reach: chat
  through: CommonTonesSkill
  inputs: everyday
  theme: chord-tones
  change: closure-chords

closure-seventh-always-minor:
  title: Domain closures give CM7, CΔ7 and Cdim7 a minor seventh
  cause: A 7 adds ten semitones, whatever sign stands before it. Only the spelling maj7 gives eleven.
  severity: wrong answer
  file: Common/GA.Business.DSL/Closures/BuiltinClosures/DomainClosures.fs
  symbol: extensionSemitone
  issue: 681
  reach: chat
  through: CommonTonesSkill
  inputs: occasional
  theme: chord-tones
  change: closure-chords

closure-extension-lacks-seventh:
  title: Domain closures build 9th, 11th and 13th chords without their seventh
  cause: An extension adds only its own degree to the triad, so G9 is built as G B D A.
  severity: wrong answer
  file: Common/GA.Business.DSL/Closures/BuiltinClosures/DomainClosures.fs
  symbol: extensionSemitone
  issue: 681
  reach: chat
  through: CommonTonesSkill
  inputs: everyday
  theme: chord-tones
  change: closure-chords

closure-key-from-twelve-names:
  title: Domain closures spell a key's chords and relative from one of two rows of twelve names
  cause: The row is chosen by the tonic's own sign, whatever the mode, and neither has E#, B#, Cb or Fb.
    G minor gets A# and D#, F# major gets Fdim.
  severity: spelling
  file: Common/GA.Business.DSL/Closures/BuiltinClosures/DomainClosures.fs
  symbol: preferFlat
  issue: 770
  reach: chat
  through: DiatonicChordsSkill
  inputs: everyday
  theme: twelve-names
  change: spell-by-degree

query-folds-interval-case:
  title: domain.queryChords returns the major chords when asked for a minor third
  cause: The interval's name is put in capitals before it is looked up, so m3 becomes M3.
  severity: wrong answer
  file: Common/GA.Business.DSL/Closures/BuiltinClosures/DomainClosures.fs
  symbol: queryChords
  reach: MCP
  through: ga_invoke_closure
  inputs: occasional
  theme: capital-m

closure-unknown-tonic-is-c:
  title: Domain closures take a tonic that they cannot read for C
  cause: An unknown name has the semitone 0, so B♭ major and H major are answered as C major.
  severity: wrong answer
  file: Common/GA.Business.DSL/Closures/BuiltinClosures/DomainClosures.fs
  symbol: noteToSemitone
  reach: MCP
  through: ga_diatonic_chords
  inputs: occasional
  theme: silent-default
  change: one-key-reader

closure-unknown-mode-is-major:
  title: Domain closures take any mode that they do not know for major
  cause: Only three names choose the minor pattern. D Dorian, A min and A harmonic minor are answered
    as major keys.
  severity: wrong answer
  file: Common/GA.Business.DSL/Closures/BuiltinClosures/DomainClosures.fs
  symbol: diatonicChords
  reach: MCP
  through: ga_diatonic_chords
  inputs: occasional
  theme: silent-default
  change: one-key-reader

substitution-default-key-drops-accidental:
  title: ga_chord_substitutions without a key compares Bb7 with the chords of B major
  cause: The default key is the letter of the chord's root, without its accidental.
  severity: wrong answer
  file: Common/GA.Business.DSL/Closures/BuiltinClosures/DomainClosures.fs
  symbol: chordSubstitutions
  issue: 778
  reach: MCP
  through: ga_chord_substitutions
  inputs: everyday
  theme: lost-sign

transpose-leaves-bass:
  title: domain.transposeChord leaves the bass of a slash chord where it was
  cause: Only the root is replaced, so C/E up two semitones is D/E.
  severity: wrong answer
  file: Common/GA.Business.DSL/Closures/BuiltinClosures/DomainClosures.fs
  symbol: transposeChord
  reach: chat
  through: TransposeSkill
  inputs: everyday
  theme: slash-chord
  change: closure-chords
