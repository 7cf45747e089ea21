barre-is-three-in-a-row:
  title: The voicing analyzer finds a barre in open A major and none in barred F major
  cause: A barre is taken to be one fret on three neighbouring strings. A real barre lies under the other
    fingers, so its fret shows only on the strings that they leave.
  severity: wrong answer
  file: Common/GA.Domain.Services/Fretboard/Voicings/Analysis/VoicingPhysicalAnalyzer.cs
  symbol: DetectBarreRequirement
  reach: MCP
  through: get_chord_voicings
  inputs: everyday
  theme: voicing-traits
  change: voicing-analyzer

beginner-span-too-small:
  title: The voicing analyzer rates open C and Dm as Intermediate
  cause: A beginner's grip may span 64 mm, and the first to the third fret is more.
  severity: wrong answer
  file: Common/GA.Domain.Services/Fretboard/Voicings/Analysis/VoicingPhysicalAnalyzer.cs
  symbol: spanScore
  reach: MCP
  through: get_chord_voicings
  inputs: everyday
  aside: taste
  theme: voicing-traits

one-finger-per-fret:
  title: The voicing analyzer lets one finger hold notes on both sides of an open string
  cause: The fewest fingers are taken to be the number of different frets, so open G needs two.
  severity: wrong answer
  file: Common/GA.Domain.Services/Fretboard/Voicings/Analysis/VoicingPhysicalAnalyzer.cs
  symbol: minimumFingers
  reach: library only
  inputs: everyday
  theme: voicing-traits
  change: voicing-analyzer

caged-strings-reversed:
  title: The voicing analyzer finds CAGED shapes only in their mirror images
  cause: The detector takes the first fret position for string 6, and a Voicing begins with string 1.
  severity: wrong answer
  file: Common/GA.Domain.Services/Fretboard/Voicings/Analysis/VoicingPhysicalAnalyzer.cs
  symbol: DetectCagedShape
  reach: MCP
  through: get_chord_voicings
  inputs: everyday
  theme: string-order
  change: one-string-order

caged-lacks-g-and-d:
  title: The voicing analyzer knows neither the G nor the D shape
  cause: Only the E, A and C shapes are tested for, although the search filter offers all five.
  severity: wrong answer
  file: Common/GA.Domain.Services/Fretboard/Voicings/Analysis/VoicingPhysicalAnalyzer.cs
  symbol: DetectCagedShape
  reach: MCP
  through: get_chord_voicings
  inputs: occasional
  theme: voicing-traits
  change: voicing-analyzer

shell-by-string-count:
  title: The voicing analyzer tags triads and power chords as shell voicings
  cause: Any grip on three or four strings gets the tag, whatever its notes.
  severity: wrong answer
  file: Common/GA.Domain.Services/Fretboard/Voicings/Analysis/VoicingPhysicalAnalyzer.cs
  symbol: shellFamily
  issue: 819
  reach: MCP
  through: get_chord_voicings
  inputs: occasional
  theme: voicing-traits
  change: voicing-analyzer

inner-four-for-any-strings:
  title: The voicing analyzer calls four strings the inner four even with an E string among them
  cause: Every set of four that is neither the top nor the bottom four gets this name, so 3x343x has it
    as x3545x does.
  severity: wrong answer
  file: Common/GA.Domain.Services/Fretboard/Voicings/Analysis/VoicingPhysicalAnalyzer.cs
  symbol: stringSet
  reach: MCP
  through: get_chord_voicings
  inputs: occasional
  theme: voicing-traits
  change: voicing-analyzer
