set-card-mode-zero:
  title: ga_chord_to_set calls every chord without a C mode 0 of its family
  cause: A family holds only sets that contain pitch class 0. Any other has the index -1, which is printed
    plus one.
  severity: wrong answer
  file: GaMcpServer/Tools/ChordAtonalTool.cs
  symbol: AtonalCard
  reach: MCP
  inputs: everyday
  theme: set-theory
  change: set-cards

set-class-subs-all-major:
  title: ga_set_class_subs files every chord under [maj]
  cause: A chord's group is the first suffix that its symbol ends with, and the first is the empty one.
  severity: wrong answer
  file: GaMcpServer/Tools/ChordAtonalTool.cs
  symbol: GaSetClassSubs
  issue: 681
  reach: MCP
  inputs: all
  theme: set-theory
  change: set-cards

set-class-subs-description:
  title: The description of ga_set_class_subs denies that major and minor triads are equivalent
  cause: They are inversions of each other, both 3-11, and the tool itself lists them together.
  severity: docs
  file: GaMcpServer/Tools/ChordAtonalTool.cs
  symbol: GaSetClassSubs
  reach: docs
  inputs: occasional
  theme: descriptions

polychord-description:
  title: The example in the description of ga_polychord has D for D#
  cause: The notes given for a B triad over a C triad are those of B minor over C.
  severity: docs
  file: GaMcpServer/Tools/ChordAtonalTool.cs
  symbol: GaPolychord
  reach: docs
  inputs: occasional
  theme: descriptions
