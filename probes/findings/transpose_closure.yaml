transpose-spells-by-first-root:
  title: domain.transposeChord moves G up three semitones to A#
  cause: The new root takes a sharp or a flat by the old root alone, whatever key the new chord would have.
  severity: spelling
  file: Common/GA.Business.DSL/Closures/BuiltinClosures/DomainClosures.fs
  symbol: transposeChord
  reach: chat
  through: TransposeSkill
  inputs: everyday
  theme: twelve-names
  change: spell-by-degree
