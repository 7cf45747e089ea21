voice-leading-yaml-common-tones:
  title: VoiceLeading.yaml counts two common tones between C and F
  cause: The two triads share only C, and the example holds only that note.
  severity: docs
  file: Common/GA.Business.Config/VoiceLeading.yaml
  symbol: Two common tones
  reach: unused
  inputs: rare
  theme: typed-data
