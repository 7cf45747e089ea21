key-service-skips-suffixes:
  title: Key identification skips or cuts short chords with a seventh or another suffix
  cause: The pattern allows only m, dim, aug or maj after a root. G7 is skipped, and F#m7 is cut to F#.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/KeyIdentificationService.cs
  symbol: ChordPattern
  issue: 625
  reach: chat
  through: KeyIdentificationSkill
  inputs: everyday
  theme: cut-symbol
  change: one-chord-reader

key-service-drops-accidentals:
  title: Key identification reads F#, F♯ and B♭ as F and B
  cause: 'The pattern ends on a word boundary, which a final # does not make, and it knows neither ♯ nor
    ♭.'
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/KeyIdentificationService.cs
  symbol: ChordPattern
  issue: 771
  reach: chat
  through: KeyIdentificationSkill
  inputs: everyday
  theme: lost-sign
  change: one-chord-reader

key-service-bass-as-chord:
  title: Key identification counts the bass of a slash chord as a major chord
  cause: The pattern does not know the slash, so C/E is read as C major and E major.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/KeyIdentificationService.cs
  symbol: ChordPattern
  issue: 771
  reach: chat
  through: KeyIdentificationSkill
  inputs: everyday
  theme: slash-chord
  change: one-chord-reader

key-service-strips-quality:
  title: KeyIdentificationService.Identify loses the triad when it strips an extension
  cause: Everything from the first digit on is removed, with a `min` or `aug` before it. Bm7b5 counts
    as Bm, and Amin7 as A major.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/KeyIdentificationService.cs
  symbol: NormalizeChord
  issue: 775
  reach: library only
  inputs: occasional
  theme: quality-ignored
  change: one-chord-reader

key-service-guesses-quality:
  title: KeyIdentificationService.Identify takes an unknown quality for major, and M for minor
  cause: The rest of the symbol is lower-cased and compared with m and dim; anything else is major. So
    Amin, B° and Caug count as major triads, and CM7 as a minor one.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/KeyIdentificationService.cs
  symbol: ParseChordRootAndQuality
  reach: chat
  through: KeyIdentificationSkill
  inputs: rare
  theme: capital-m
  change: one-chord-reader

key-service-enharmonic-relative:
  title: KeyIdentificationService gives C# major the relative Bb minor
  cause: Relatives are matched by pitch classes, and of two enharmonic keys the first is taken.
  severity: spelling
  file: Common/GA.Business.ML/Agents/KeyIdentificationService.cs
  symbol: BuildAllKeys
  issue: 772
  reach: chat
  through: KeyIdentificationSkill
  inputs: occasional
  theme: twelve-names
  change: spell-by-degree
