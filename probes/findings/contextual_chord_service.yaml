contextual-chords-all-sharps:
  title: 'ContextualChordService spells every black key with a sharp: C minor is C D# G'
  cause: Roots and chord tones are rebuilt from pitch classes, which are always named with sharps.
  severity: spelling
  file: Apps/ga-server/GaApi/Services/ContextualChordService.cs
  symbol: GenerateChordsForModeAsync
  reach: MCP
  through: get_diatonic_chords
  inputs: everyday
  theme: twelve-names
  change: spell-by-degree

contextual-scale-by-one-word:
  title: ContextualChordService answers for the natural minor when asked for the harmonic minor
  cause: Any name that contains major or minor is taken for that key, so A harmonic minor gets Em and
    G.
  severity: wrong answer
  file: Apps/ga-server/GaApi/Services/ContextualChordService.cs
  symbol: GetChordsForScaleAsync
  reach: MCP
  through: get_scale_chords
  inputs: everyday
  theme: part-of-name
  change: one-key-reader

contextual-key-guesses-mode:
  title: ContextualChordService reads a key as major unless its second word contains min
  cause: 'The word is not checked otherwise, and later words are dropped: A harmonic minor is answered
    as A major.'
  severity: wrong answer
  file: Apps/ga-server/GaApi/Services/ContextualChordService.cs
  symbol: ParseKey
  reach: MCP
  through: get_diatonic_chords
  inputs: occasional
  theme: silent-default
  change: one-key-reader

borrowed-numeral-lacks-accidental:
  title: 'Borrowed chords have numerals without accidentals: Db and D are both II in C major'
  cause: The numeral is made from the degree in the lending mode and the chord's quality, and never gets
    the flat or sharp of its root.
  severity: wrong answer
  file: Apps/ga-server/GaApi/Services/ContextualChordService.cs
  symbol: GetRomanNumeral
  reach: MCP
  through: get_borrowed_chords
  inputs: everyday
  theme: lost-sign
