document-bass-is-top-note:
  title: An indexed voicing has its highest string's note as bass and as root
  cause: The first MIDI note is taken for both, and a Voicing begins with string 1. The inversion follows
    from that bass.
  severity: wrong answer
  file: Common/GA.Business.ML/Rag/VoicingDocumentFactory.cs
  symbol: MidiBassNote
  issue: 689
  reach: MCP
  through: the vector of ga_generate_voicing_embedding
  inputs: everyday
  theme: string-order
  change: one-string-order

document-root-read-as-number:
  title: An indexed voicing's inversion is counted from the wrong root for chords on A and E
  cause: The root's name goes through PitchClass.Parse, for which the letters A and E are the numbers
    ten and eleven.
  severity: wrong answer
  file: Common/GA.Business.ML/Rag/VoicingDocumentFactory.cs
  symbol: PitchClass.Parse
  issue: 689
  reach: library only
  inputs: everyday
  theme: slips
  change: voicing-analyzer
