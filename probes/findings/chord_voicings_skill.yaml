chat-tab-reversed:
  title: The chatbot's tablature for a voicing from the index has its strings reversed
  cause: ChordVoicingsSkill prints an index's diagram, which begins with string 1, and the notation formatter
    reads it from string 6.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ChordVoicingsSkill.cs
  symbol: r.Document.Diagram
  issue: 689
  reach: chat
  inputs: all
  theme: string-order
  change: one-string-order
