modal-slots-overlap:
  title: The embedding's table of modes gives some whole-tone modes the notes of the diminished scale
  cause: The whole-tone scale has two slots and six modes, so its later modes share their slots with the
    diminished scale's, which are written last.
  severity: wrong answer
  file: Common/GA.Business.ML/Musical/Enrichment/ModalCharacteristicIntervalService.cs
  symbol: LoadFromDomainModel
  reach: library only
  inputs: rare
  theme: slips
