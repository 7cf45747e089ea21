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
