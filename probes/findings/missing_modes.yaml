spare-scales-wrong-notes:
  title: MissingModes.yaml and ImportantMissingModes.yaml give scales the notes of other scales
  cause: The major pentatonic is C D E F# A in one, and the diminished triad C D# G in the other. The
    files are part of GA.Business.Config, but no tool answers from them.
  severity: docs
  file: Common/GA.Business.Config/MissingModes.yaml
  symbol: ThreeNote_Diminished
  reach: unused
  inputs: occasional
  theme: typed-data

spare-scales-wrong-vectors:
  title: MissingModes.yaml and ImportantMissingModes.yaml give vectors that their notes do not have
  cause: C E G has <0 2 0 1 0 0>, for <0 0 1 1 1 0>. The files are part of GA.Business.Config, but no
    tool answers from them.
  severity: docs
  file: Common/GA.Business.Config/MissingModes.yaml
  symbol: IntervalClassVector
  reach: unused
  inputs: rare
  theme: typed-data
