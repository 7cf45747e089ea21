scale-command-has-four-scales:
  title: ScaleTransformationParser refuses Lydian, Mixolydian and Locrian
  cause: It knows major, minor, Dorian and Phrygian. Its grammar lists all the modes, and has Mixolydian in
    an example.
  severity: refusal
  file: Common/GA.Business.DSL/Parsers/ScaleTransformationParser.fs
  symbol: scale
  reach: library only
  inputs: everyday
  theme: grammar
