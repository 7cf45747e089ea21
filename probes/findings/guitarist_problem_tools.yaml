key-tool-ignores-qualities:
  title: ga_key_from_progression finds the key from chord roots alone
  cause: Qualities and cadences do not count, and a tie goes to the first chord's root, major first. Dm7
    G7 Cmaj7 comes out in D minor, and Am Dm E7 Am in A major.
  severity: wrong answer
  file: GaMcpServer/Tools/GuitaristProblemTools.cs
  symbol: GaKeyFromProgression
  issue: 625
  reach: MCP
  inputs: everyday
  theme: quality-ignored
  change: keys-from-qualities

key-tool-fixed-tonic-names:
  title: ga_key_from_progression names a key without regard to how its chords are spelled
  cause: Each pitch class has one name as a tonic, so chords written in Gb major are said to be in F#
    major.
  severity: spelling
  file: GaMcpServer/Tools/GuitaristProblemTools.cs
  symbol: KeyName
  reach: MCP
  inputs: occasional
  theme: twelve-names
  change: spell-by-degree

completion-major-numeral-minor-chord:
  title: ga_progression_completion writes a minor chord for V in a minor key
  cause: Numerals are looked up without regard to case, so V, IV and I resolve to the minor key's v, iv
    and i.
  severity: wrong answer
  file: GaMcpServer/Tools/GuitaristProblemTools.cs
  symbol: ResolveRoman
  reach: MCP
  inputs: everyday
  theme: quality-ignored

completion-sharps-or-flats-by-tonic:
  title: ga_progression_completion spells its chords against the key that it names
  cause: Sharps or flats are chosen from the tonic's pitch class, whatever the mode or the key's name,
    and from twelve names. D minor gets A#, and F# major gets Db.
  severity: spelling
  file: GaMcpServer/Tools/GuitaristProblemTools.cs
  symbol: PreferFlat
  reach: MCP
  inputs: everyday
  theme: twelve-names
  change: spell-by-degree

key-tool-description-other-key:
  title: ga_key_from_progression answers A minor for the example that its description calls C major
  cause: Both keys hold all four chords, and the tool breaks the tie by the first chord.
  severity: docs
  file: GaMcpServer/Tools/GuitaristProblemTools.cs
  symbol: GaKeyFromProgression
  reach: docs
  inputs: everyday
  theme: descriptions

arpeggio-tool-appends-suffix:
  title: 'ga_arpeggio_suggestions appends a suffix to the whole symbol: Amm7, G77'
  cause: The suffix of the degree's seventh chord is added to the chord as written instead of to its root.
  severity: wrong answer
  file: GaMcpServer/Tools/GuitaristProblemTools.cs
  symbol: GaArpeggioSuggestions
  issue: 626
  reach: MCP
  inputs: everyday
  theme: chord-tones
  change: arpeggios-from-chords

arpeggio-tool-short-minor-key:
  title: ga_arpeggio_suggestions reads the key Am as A major
  cause: The key is minor only if its second word is exactly minor; Am and A min are taken for A major.
  severity: wrong answer
  file: GaMcpServer/Tools/GuitaristProblemTools.cs
  symbol: GaArpeggioSuggestions
  reach: MCP
  inputs: everyday
  theme: silent-default
  change: one-key-reader

arpeggio-tool-ignores-quality:
  title: ga_arpeggio_suggestions finds the degree from the root and ignores the chord's quality
  cause: A chord whose root is in the key is taken for the key's own chord on that degree, so A in C major
    gets vi, Am7 and Aeolian.
  severity: wrong answer
  file: GaMcpServer/Tools/GuitaristProblemTools.cs
  symbol: GaArpeggioSuggestions
  issue: 626
  reach: MCP
  inputs: everyday
  theme: quality-ignored
  change: arpeggios-from-chords

arpeggio-tool-chromatic-major-third:
  title: ga_arpeggio_suggestions offers a major third over every chord from outside the key
  cause: A root outside the key gets one fixed list of notes, with a major third, even under a minor chord.
  severity: wrong answer
  file: GaMcpServer/Tools/GuitaristProblemTools.cs
  symbol: GaArpeggioSuggestions
  reach: MCP
  inputs: occasional
  aside: deliberate
  theme: quality-ignored
  change: arpeggios-from-chords

arpeggio-tool-key-loses-sign:
  title: 'ga_arpeggio_suggestions drops a key''s accidental unless it is written # or b'
  cause: The tonic is looked up by its first two characters and then by its letter alone, so B♭ major
    is B major.
  severity: wrong answer
  file: GaMcpServer/Tools/GuitaristProblemTools.cs
  symbol: ChordRootPc
  reach: MCP
  inputs: occasional
  theme: lost-sign
  change: one-key-reader

easier-grip-mistyped:
  title: ga_easier_voicings has grips for C5 and Gsus4 with a foreign note
  cause: In the tool's table, C5 leaves the B string open, and Gsus4 frets a Bb on the A string.
  severity: wrong answer
  file: GaMcpServer/Tools/GuitaristProblemTools.cs
  symbol: OpenVoicings
  reach: MCP
  inputs: occasional
  theme: typed-data
  change: check-grips

easier-table-too-small:
  title: ga_easier_voicings has no grip without a barre for any root with a sharp or flat
  cause: The only entry on such a root is the barred Bb, so the tool finds nothing for Bb, one of its
    own examples.
  severity: refusal
  file: GaMcpServer/Tools/GuitaristProblemTools.cs
  symbol: OpenVoicings
  reach: MCP
  inputs: everyday
  theme: short-table

easier-ignores-quality:
  title: 'ga_easier_voicings offers B7 for Bm: any chord on the same root'
  cause: The table is filtered by root alone, so an alternative may have the other third, fifth or seventh.
  severity: wrong answer
  file: GaMcpServer/Tools/GuitaristProblemTools.cs
  symbol: sameRoot
  reach: MCP
  inputs: everyday
  theme: quality-ignored
  change: check-grips

easier-drops-sign:
  title: ga_easier_voicings answers B♭ with chords on B
  cause: 'Only # and b count as part of the root.'
  severity: wrong answer
  file: GaMcpServer/Tools/GuitaristProblemTools.cs
  symbol: ExtractRoot
  reach: MCP
  inputs: occasional
  theme: lost-sign

easier-twin-skips-constraint:
  title: ga_easier_voicings offers the barred Bb as the no-barre alternative to A#
  cause: When nothing meets the constraint, the enharmonic chord is looked up without it.
  severity: wrong answer
  file: GaMcpServer/Tools/GuitaristProblemTools.cs
  symbol: altChord
  reach: MCP
  inputs: rare
  theme: wrong-grips

key-tool-word-is-chord:
  title: ga_key_from_progression counts a word such as Bridge as a chord
  cause: Only the first one or two characters of each item are looked up, so any word that begins with a
    letter from A to G is a chord on that root.
  severity: wrong answer
  file: GaMcpServer/Tools/GuitaristProblemTools.cs
  symbol: ChordRootPc
  reach: MCP
  inputs: rare
  theme: word-as-note

key-tool-loses-sign:
  title: ga_key_from_progression puts B♭ E♭ F B♭ in C major
  cause: 'A root is looked up by its first two characters and then by its letter alone, and the table
    has only # and b.'
  severity: wrong answer
  file: GaMcpServer/Tools/GuitaristProblemTools.cs
  symbol: ChordRootPc
  reach: MCP
  inputs: occasional
  theme: lost-sign

completion-tool-continues-any-word:
  title: ga_progression_completion continues a progression in C major when it could read no chord
  cause: It starts from the key of C major and the chord I, and keeps both when the analysis gives an error.
  severity: wrong answer
  file: GaMcpServer/Tools/GuitaristProblemTools.cs
  symbol: GaProgressionCompletion
  reach: MCP
  inputs: rare
  theme: silent-default
