instrument-unknown-null-reference:
  title: The instrument tools throw NullReferenceException for an instrument that they do not know
  cause: The value of an empty option is read before the test that would give the intended message.
  severity: refusal
  file: GaMcpServer/Tools/InstrumentTool.cs
  symbol: tryGetInstrument
  reach: MCP
  inputs: occasional
  theme: throws
  change: instruments-file
