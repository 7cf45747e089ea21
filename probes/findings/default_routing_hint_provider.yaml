routing-hint-diminished-chord:
  title: Routing hints favour the interval skill for any question with the word diminished
  cause: The rule for the interval skill matches the word diminished wherever it stands.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Intents/DefaultRoutingHintProvider.cs
  symbol: Rules
  reach: chat
  through: the chat's router
  inputs: occasional
  theme: routing
  change: routing-hints

routing-hint-any-icv:
  title: Routing hints favour the vector skill for any question that mentions an ICV
  cause: The rule for the vector skill matches ICV anywhere, while the rule for the neighbours skill needs
    one of a few phrases, in American spelling.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Intents/DefaultRoutingHintProvider.cs
  symbol: Rules
  issue: 798
  reach: chat
  through: the chat's router
  inputs: rare
  theme: routing
  change: routing-hints

routing-hints-match-other-skills:
  title: Routing hints favour another skill for the skills' own example prompts
  cause: 'Several rules match words that other subjects use too: "notes in" before any note name, so also
    before a key; any form of transpose; "move to" a note; diatonic; "key is". A hint is a small boost,
    so the question may still reach its own skill.'
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Intents/DefaultRoutingHintProvider.cs
  symbol: Rules
  issue: 809
  reach: chat
  through: the chat's router
  inputs: rare
  theme: routing
  change: routing-hints
