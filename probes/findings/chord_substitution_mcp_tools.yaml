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

substitution-guide-invents-list:
  title: The substitution guide's sample lists Am7 and Em7 at distances 1 and 2 from Cmaj7
  cause: Both are 4 away, beyond the tool's radius of 3, so the tool never lists them.
  severity: docs
  file: skills/chord-substitution/SKILL.md
  symbol: ''
  reach: docs
  inputs: everyday
  theme: descriptions
