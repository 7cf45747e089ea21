dsl-eval-demands-optional-arguments:
  title: ga_dsl_eval refuses a call that leaves out an optional argument
  cause: Every key of the closure's schema is required, even where its type ends in a question mark.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Mcp/DslEvalMcpTools.cs
  symbol: CoerceArgs
  issue: 778
  reach: chat
  through: ga_dsl_eval, which the chat's model calls
  inputs: rare
  theme: slips
