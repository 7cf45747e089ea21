embedding-never-doubled:
  title: A voicing's embedding never marks its root, third or fifth as doubled
  cause: The doublings are counted among the pitch classes, where each note stands once, and not among
    the sounding notes. Search gives these numbers no weight.
  severity: wrong answer
  file: Common/GA.Business.ML/Embeddings/MusicalEmbeddingGenerator.cs
  symbol: ComputeExtensions
  reach: MCP
  through: the vector of ga_generate_voicing_embedding
  inputs: rare
