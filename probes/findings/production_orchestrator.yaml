voicing-guard-takes-other-questions:
  title: The voicing guard takes questions on the capo and on voice leading away from their skills
  cause: Before the non-streaming chat routes a message, any with a chord and the word shape, or with
    voicing, grip or shell anywhere in it, goes to the voicing agent. So do the capo skill's own examples,
    and "in a nutshell".
  severity: wrong answer
  file: Common/GA.Business.Core.Orchestration/Services/ProductionOrchestrator.cs
  symbol: IsExplicitVoicingRequest
  reach: chat
  through: ProductionOrchestrator.AnswerAsync
  inputs: everyday
  theme: routing
