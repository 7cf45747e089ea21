atonal-file-forte-number:
  title: AtonalTechniques.yaml gives 0134 the Forte number 4-25
  cause: 0134 is 4-3; 4-25 is 0268.
  severity: docs
  file: Common/GA.Business.Config/AtonalTechniques.yaml
  symbol: Octatonic Tetrachord
  reach: unused
  inputs: rare
  theme: typed-data
