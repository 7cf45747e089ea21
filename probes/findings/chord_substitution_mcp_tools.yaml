substitution-documented-symbol-refused:
  title: 'The substitution tools refuse symbols that their SKILL.md lists: Cmin7, and the roots Cb and
    E#'
  cause: The pattern has no min7, and the table of roots has no Cb, Fb, E# or B#. The skill has copies
    of both.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Mcp/ChordSubstitutionMcpTools.cs
  symbol: TryParseFullChord
  issue: 777
  reach: chat
  through: ChordSubstitutionSkill and its tools
  inputs: rare
  theme: short-table
  change: one-chord-reader
