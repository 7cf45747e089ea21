progression-yaml-major-numeral-minor-chord:
  title: ChordProgressions.yaml labels Ebm7 as bII7
  cause: The file writes minor chords with small numerals, and elsewhere means a dominant seventh by bII7.
    The second chord of this vamp is bii7.
  severity: docs
  file: Common/GA.Business.Config/ChordProgressions.yaml
  symbol: So What Vamp
  reach: library only
  inputs: rare
  theme: typed-data

progression-table-b-for-c-flat:
  title: ChordProgressions.yaml writes B for the IV of Gb major
  cause: The Gb row of the I-V-vi-IV table ends on B; the fourth degree of Gb is Cb.
  severity: spelling
  file: Common/GA.Business.Config/ChordProgressions.yaml
  symbol: TransposeTables
  reach: unused
  inputs: rare
  aside: taste
  theme: twelve-names

comping-grips-differ:
  title: The comping grips of ChordProgressions.yaml do not sound their chords
  cause: On the strings that their recipes name, the frets have a foreign note or lack one that the symbol
    names.
  severity: wrong answer
  file: Common/GA.Business.Config/ChordProgressions.yaml
  symbol: GuitarCompingRecipes
  reach: unused
  inputs: occasional
  theme: typed-data

progression-loader-falls-back:
  title: ChordProgressionsService serves one built-in progression in place of its file's
  cause: One entry's Function is a sentence where the loader wants a list. The failure is caught, and the
    whole file is dropped.
  severity: wrong answer
  file: Common/GA.Business.Config/Configuration/ChordProgressionsConfigLoader.cs
  symbol: LoadConfiguration
  reach: library only
  inputs: all
  theme: typed-data
