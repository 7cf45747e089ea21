modulation-yaml-dorian-chord:
  title: KeyModulationTechniques.yaml borrows F#m from A Dorian
  cause: 'A Dorian has C, not C#: its triad on F# is diminished.'
  severity: docs
  file: Common/GA.Business.Config/KeyModulationTechniques.yaml
  symbol: A Dorian
  reach: unused
  inputs: rare
  theme: typed-data

modulation-yaml-german-sixth:
  title: KeyModulationTechniques.yaml takes the German sixth of C for the dominant of F#
  cause: 'The German sixth of C is Ab C Eb F#, which sounds as Ab7, the dominant of Db. The example''s
    progression fits the reverse: D7, the dominant of the dominant in C, is the German sixth of F#.'
  severity: docs
  file: Common/GA.Business.Config/KeyModulationTechniques.yaml
  symbol: Enharmonic Modulation
  reach: unused
  inputs: rare
  theme: typed-data
