embedding-reads-reversed:
  title: ga_generate_voicing_embedding reads a diagram from the high string, against its own example
  cause: The first fret goes to string 1. The description's x-3-2-0-1-0, a C chord from the low string,
    becomes E A# D A D.
  severity: wrong answer
  file: GaMcpServer/Tools/VoicingEmbeddingTool.cs
  symbol: ParseDiagram
  issue: 689
  reach: MCP
  inputs: everyday
  theme: string-order
  change: one-string-order

embedding-size-stale:
  title: The embedding tools describe a vector of another size than they return
  cause: The description and the list of partitions are written out by hand, and the schema has grown
    since.
  severity: docs
  file: GaMcpServer/Tools/VoicingEmbeddingTool.cs
  symbol: GaGetEmbeddingSchema
  issue: 689
  reach: docs
  inputs: occasional
  theme: descriptions
