tone-inventory-empty:
  title: The voicing analyzer lists no tones and never finds guide tones
  cause: The inventory is a constant, so the search filters on guide, omitted and doubled tones have nothing
    to match.
  severity: wrong answer
  file: Common/GA.Domain.Services/Fretboard/Voicings/Analysis/VoicingAnalyzer.cs
  symbol: toneInventory
  reach: library only
  inputs: all
  theme: slips
  change: voicing-analyzer

voicing-set-class-placeholder:
  title: Every indexed voicing has the Forte name Unknown
  cause: The analyzer fills in the word Unknown, so the document factory never falls back to its own look-up.
  severity: wrong answer
  file: Common/GA.Domain.Services/Fretboard/Voicings/Analysis/VoicingAnalyzer.cs
  symbol: equivalenceInfo
  reach: library only
  inputs: all
  theme: slips
  change: voicing-analyzer

consonance-in-brightness:
  title: Every indexed voicing has consonance 0, and its consonance as brightness
  cause: The consonance is passed as the first argument of PerceptualQualities, which is the brightness.
  severity: wrong answer
  file: Common/GA.Domain.Services/Fretboard/Voicings/Analysis/VoicingAnalyzer.cs
  symbol: PerceptualQualities
  issue: 616
  reach: MCP
  through: the vector of ga_generate_voicing_embedding
  inputs: occasional
  theme: slips
  change: voicing-analyzer
