atonal-families-symmetric-is-one-mode:
  title: The octatonic scale is not among ModesSkill's modes of limited transposition
  cause: A family is marked symmetric when it has a single mode. That leaves out every symmetric scale
    with two or more, and takes in the single note.
  severity: wrong answer
  file: Common/GA.Business.Config/AtonalModalFamilies.yaml
  symbol: IsSymmetric
  reach: chat
  through: ModesSkill
  inputs: rare
  theme: set-theory
  change: regenerate-catalogues

atonal-families-misnamed:
  title: AtonalModalFamilies.yaml names families after scales and chords with another vector
  cause: A vector takes the name of any family of Modes.yaml that has an entry with it, so each mistyped
    or stray entry names one more family.
  severity: wrong answer
  file: Common/GA.Business.Config/AtonalModalFamilies.yaml
  symbol: FamilyName
  reach: chat
  through: ModesSkill
  inputs: rare
  theme: typed-data
  change: regenerate-catalogues

scale-catalogues-ordinals-as-forte:
  title: 'The generated scale catalogues give ordinals as Forte numbers: 7-1 for the major scale'
  cause: AtonalModalFamilies.yaml and ExtendedScales.yaml number the classes of each size by rising vector,
    with no Z. ModesSkill presents these as Forte numbers.
  severity: wrong answer
  file: Common/GA.Business.Config/AtonalModalFamilies.yaml
  symbol: ForteNumbers
  issue: 436
  reach: chat
  through: ModesSkill
  inputs: occasional
  theme: set-theory
  change: regenerate-catalogues

atonal-modes-misnamed:
  title: AtonalModalFamilies.yaml gives sets the names of other scales, such as Minor Pentatonic for 0 2 5 7 9
  cause: A set takes the name of the entry of Modes.yaml that has its notes, so each mistyped entry, misplaced
    alias and name that is cut at a sharp misnames one set.
  severity: wrong answer
  file: Common/GA.Business.Config/AtonalModalFamilies.yaml
  symbol: TonalAnalog
  reach: chat
  through: ModesSkill
  inputs: rare
  theme: typed-data
  change: regenerate-catalogues
