plain-word-as-tag:
  title: Voicing search takes words such as for, the and what for style tags
  cause: A word is a tag if it occurs anywhere inside a tag's name, as `for` does in `normal-form`.
  severity: wrong answer
  file: Common/GA.Business.Config/Configuration/SymbolicTagRegistry.cs
  symbol: GetBitIndex
  issue: 795
  reach: chat
  through: ChordVoicingsSkill
  inputs: occasional
  theme: word-as-note
