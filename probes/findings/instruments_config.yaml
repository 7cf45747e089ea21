instruments-file-never-loaded:
  title: The instrument tools know one guitar with two tunings, and nothing of Instruments.yaml
  cause: The loader expects a list under the key Instruments, and the file is a mapping by instrument.
    The error is swallowed, and built-in data is served.
  severity: wrong answer
  file: Common/GA.Business.Config/InstrumentsConfig.fs
  symbol: loadInstrumentsData
  issue: 734
  reach: MCP
  through: get_tuning
  inputs: everyday
  theme: slips
  change: instruments-file
