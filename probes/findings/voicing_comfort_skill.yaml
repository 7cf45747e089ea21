comfort-pattern-cuts-symbol:
  title: VoicingComfortSkill answers for F when asked about F#
  cause: 'The pattern ends in a word boundary, which no # or + before a space has, and it knows neither
    ♯ nor ♭. The letter alone then matches.'
  severity: wrong answer
  file: Apps/ga-server/GaApi/Skills/VoicingComfortSkill.cs
  symbol: ChordSymbol
  reach: unused
  inputs: everyday
  theme: lost-sign

comfort-falls-back-to-c:
  title: VoicingComfortSkill answers for C when it does not know the chord's suffix
  cause: A symbol such as Bsus4 or D9 does not match, and a message without a match means C.
  severity: wrong answer
  file: Apps/ga-server/GaApi/Skills/VoicingComfortSkill.cs
  symbol: chordMatch
  reach: unused
  inputs: everyday
  theme: silent-default

comfort-article-as-chord:
  title: VoicingComfortSkill takes the article A for the chord
  cause: The first capital from A to G that stands alone is the chord.
  severity: wrong answer
  file: Apps/ga-server/GaApi/Skills/VoicingComfortSkill.cs
  symbol: ChordSymbol
  reach: unused
  inputs: occasional
  theme: word-as-note

comfort-diagrams-reversed:
  title: VoicingComfortSkill prints its diagrams from the high string, with no legend
  cause: The frets are printed in the order of Voicing.Positions. Read from the low string, the order
    that BeginnerChordsSkill and FretSpanSkill state, they sound other notes.
  severity: wrong answer
  file: Apps/ga-server/GaApi/Skills/VoicingComfortSkill.cs
  symbol: FormatFrets
  reach: unused
  inputs: all
  theme: string-order
  change: one-string-order
