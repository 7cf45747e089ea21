icv-neighbors-draft-example:
  title: The parked icv-neighbors draft has a wrong worked example
  cause: It gives Am7 the vector of Cmaj7, and a distance above zero to Cm9 without its root, which is
    a major seventh chord.
  severity: docs
  file: skills-dev/_pending-tools/icv-neighbors/DRAFT.md
  symbol: Cm9 (no root)
  issue: 798
  reach: unused
  inputs: rare
  theme: descriptions
