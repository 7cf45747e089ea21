modal-config-wrong-ids:
  title: ModalScalesConfig.yaml gives its families the ids of other sets
  cause: The ids are typed in and are not the bitmasks of the scales named. No code reads the file.
  severity: docs
  file: Common/GA.Business.Config/ModalScalesConfig.yaml
  symbol: PitchClassSetId
  reach: unused
  inputs: rare
  theme: typed-data
