c-flat-equals-c-sharp:
  title: The circle of fifths text equates Cb major with C# major
  cause: The table of flat keys marks position 5 so. That position is B major's.
  severity: docs
  file: skills/circle-of-fifths/SKILL.md
  symbol: 5 (≡ C# major)
  reach: chat
  through: CircleOfFifthsSkill
  inputs: occasional
  theme: descriptions
