parallel-key-is-relative:
  title: get_parallel_key returns the relative key
  cause: It keeps the signature and changes the mode, where it should keep the tonic.
  severity: wrong answer
  file: GaMcpServer/Tools/KeyTools.cs
  symbol: GetParallelKey
  issue: 711
  reach: MCP
  inputs: all
  theme: slips
  change: key-tools

neighboring-keys-throw:
  title: get_neighboring_keys throws for every key
  cause: It looks a position up by the text of the signature, where a key's name is needed.
  severity: refusal
  file: GaMcpServer/Tools/KeyTools.cs
  symbol: GetNeighboringKeys
  issue: 711
  reach: MCP
  inputs: all
  theme: throws
  change: key-tools

sharp-and-flat-keys-share-nothing:
  title: compare_keys finds no note in common between a flat key and any key without flats
  cause: Notes are compared as records, and the C of a flat key is of another type than the C of a sharp
    key. For the same reason C major and C minor do not have the same root.
  severity: wrong answer
  file: GaMcpServer/Tools/KeyTools.cs
  symbol: CompareKeys
  reach: MCP
  inputs: everyday
  theme: slips
  change: key-tools
