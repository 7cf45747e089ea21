gates-lack-example-wording:
  title: Several skills' keyword gates lack the wording of their own examples
  cause: Each skill keeps its keywords apart from its examples, and nothing holds the two together. This
    matters only where a caller falls back on CanHandle, which the orchestrator at c781df5 never does.
  severity: refusal
  file: Common/GA.Business.ML/Agents/IOrchestratorSkill.cs
  symbol: CanHandle
  reach: unused
  inputs: everyday
  theme: routing
