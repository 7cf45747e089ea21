double-sharp-refused:
  title: SharpAccidental.TryParse refuses the x that its pattern lists
  cause: The match is put in capitals and then compared with a small x.
  severity: refusal
  file: Common/GA.Domain.Core/Primitives/Notes/SharpAccidental.cs
  symbol: TryParse
  reach: library only
  inputs: rare
  theme: lost-sign
  change: note-parsers
