any-subset-is-a-voicing:
  title: GaApi offers grips without the chord's root, third or seventh as its voicings
  cause: Any three strings on notes of the chord make a voicing, even three of one note. Such grips are
    the easiest, so they are ranked first.
  severity: wrong answer
  file: Common/GA.Domain.Services/Fretboard/Engine/FretboardChordsGenerator.cs
  symbol: GenerateCombinations
  reach: MCP
  through: get_chord_voicings
  inputs: everyday
  theme: wrong-grips
  change: check-grips
