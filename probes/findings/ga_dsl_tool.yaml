substitution-description-miscounts:
  title: The example in ga_chord_substitutions' description miscounts the shared notes
  cause: It rates C, Em and F at 3, 2 and 1 against Am. They share 2, 1 and 2 notes, as the tool answers.
  severity: docs
  file: GaMcpServer/Tools/GaDslTool.cs
  symbol: GaChordSubstitutions
  issue: 778
  reach: docs
  inputs: occasional
  theme: descriptions

invoke-closure-passes-only-text:
  title: ga_invoke_closure cannot run a closure that takes a number
  cause: Every JSON value is read as text. A number throws while it is read, and a number in quotes throws
    when domain.transposeChord casts it.
  severity: refusal
  file: GaMcpServer/Tools/GaDslTool.cs
  symbol: InvokeJsonAsync
  reach: MCP
  inputs: occasional
  theme: throws
