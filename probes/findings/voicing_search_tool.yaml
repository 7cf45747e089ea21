search-first-lacks-a-tone:
  title: ga_search_voicings puts a power chord first for A, and two notes for A7
  cause: The results are the nearest embeddings in the index, and nothing checks that their notes are
    the chord's. Which chords suffer depends on the index.
  severity: wrong answer
  file: GaMcpServer/Tools/VoicingSearchTool.cs
  symbol: GaSearchVoicings
  reach: MCP
  inputs: everyday
  theme: wrong-grips
  change: check-grips
