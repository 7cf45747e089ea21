modes-file-name-cut-at-sharp:
  title: 'Eight modes of Modes.yaml lose their sharps: Lydian #6 is loaded as Lydian'
  cause: Their names are not quoted, so YAML reads the sharp and what follows as a comment. The modes
    cannot be asked for, and are listed under the names of other scales.
  severity: wrong answer
  file: Common/GA.Business.Config/Modes.yaml
  symbol: 'Lydian #2 #6'
  issue: 813
  reach: chat
  through: ModesSkill
  inputs: occasional
  theme: typed-data
  change: compute-modes

modes-file-wrong-notes:
  title: Modes.yaml gives many modes the wrong notes, among them the minor pentatonic
  cause: The notes of each mode are typed in, not computed from the family's first, and these entries
    are not the scale that their name or their place in the family says.
  severity: wrong answer
  file: Common/GA.Business.Config/Modes.yaml
  symbol: Minor Pentatonic
  issue: 813
  reach: chat
  through: ModesSkill
  inputs: everyday
  theme: typed-data
  change: compute-modes

modes-file-alias-misplaced:
  title: Modes.yaml files some alternate names under another scale
  cause: 'Dominant Diminished is listed for the whole-half scale, Lydian Augmented #2 for Lydian #2, and
    Persian for Oriental.'
  severity: wrong answer
  file: Common/GA.Business.Config/Modes.yaml
  symbol: Dominant Diminished
  reach: chat
  through: ModesSkill
  inputs: rare
  theme: typed-data
  change: compute-modes

modes-file-wrong-vectors:
  title: Modes.yaml gives modes a vector that their notes do not have
  cause: A mode takes its family's vector, which is typed in. It is wrong for several families and missing
    for others, and two families hold sets with different vectors.
  severity: wrong answer
  file: Common/GA.Business.Config/Modes.yaml
  symbol: IntervalClassVector
  issue: 818
  reach: MCP
  through: get_mode_info
  inputs: occasional
  theme: typed-data
  change: compute-modes
