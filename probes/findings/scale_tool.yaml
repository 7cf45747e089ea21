scale-tool-refuses-flats:
  title: get_scale_notes refuses flat keys, though its description offers Bb major
  cause: The tonic is looked up in a row of sharps.
  severity: refusal
  file: GaMcpServer/Tools/ScaleTool.cs
  symbol: GetScaleNotes
  reach: MCP
  inputs: everyday
  theme: short-table
  change: spell-by-degree

scale-tool-sharps-only:
  title: get_scale_notes names every note from one row of sharps
  cause: F major gets A#, and F# major gets F.
  severity: spelling
  file: GaMcpServer/Tools/ScaleTool.cs
  symbol: GetScaleNotes
  reach: MCP
  inputs: everyday
  theme: twelve-names
  change: spell-by-degree

scale-tool-guesses-mode:
  title: get_scale_notes answers any mode as major, or as minor if it starts with that word
  cause: 'Its description offers only major and natural minor, but another mode is not refused: D Dorian
    and A harmonic minor get the notes of major keys, with no warning.'
  severity: wrong answer
  file: GaMcpServer/Tools/ScaleTool.cs
  symbol: GetScaleNotes
  reach: MCP
  inputs: occasional
  theme: silent-default
  change: one-key-reader

cards-print-options:
  title: The cards of the scale and mode tools print Some(Western), and Some(n/a) for every Forte number
  cause: An F# option is put into the text as it is. Scales.yaml has no Forte numbers, and none is computed.
  severity: docs
  file: GaMcpServer/Tools/ScaleTool.cs
  symbol: GaScaleByName
  reach: MCP
  inputs: all
  theme: slips
