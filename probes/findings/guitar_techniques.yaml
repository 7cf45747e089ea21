technique-yaml-skips-are-no-sixths:
  title: The string-skipping example of GuitarTechniques.yaml has none of the sixths that it promises
  cause: 'Its frets sound E5, A4, G5 and C5: two fifths and a minor seventh.'
  severity: docs
  file: Common/GA.Business.Config/GuitarTechniques.yaml
  symbol: String Skipping
  reach: library only
  inputs: rare
  theme: typed-data

technique-pattern-notes-differ:
  title: The sweep-picking patterns of GuitarTechniques.yaml list other notes than their frets sound
  cause: The notes given for the G and D strings are not those of the frets.
  severity: wrong answer
  file: Common/GA.Business.Config/GuitarTechniques.yaml
  symbol: Sweep Picking
  reach: library only
  inputs: occasional
  theme: typed-data

technique-loader-falls-back:
  title: GuitarTechniquesService serves one built-in technique in place of its file's
  cause: Several fields have another shape in the file than in the loader, such as Practice and
    Applications. The failure is caught, and the whole file is dropped.
  severity: wrong answer
  file: Common/GA.Business.Config/Configuration/GuitarTechniquesConfigLoader.cs
  symbol: LoadConfiguration
  reach: library only
  inputs: all
  theme: typed-data
