algebra-chord-is-set:
  title: The chatbot answers "ICV of Bb7" for the set [7,11]
  cause: Before the non-streaming chat routes a message, the algebra service takes any word made of digits
    and the letters A, B, E and T for a set, and within brackets skips all other signs. So there Bb7, E7 and
    {C, E, G, Bb} reach no skill that reads chords.
  severity: wrong answer
  file: Common/GA.Business.Core.Orchestration/Services/IxAlgebraService.cs
  symbol: ExtractPitchClassSets
  reach: chat
  through: ProductionOrchestrator.AnswerAsync
  inputs: occasional
  theme: word-as-note

algebra-word-is-set:
  title: The algebra service takes the words "be" and "at" for sets
  cause: The pattern for a set without separators ignores case, and the first match in the question wins.
  severity: wrong answer
  file: Common/GA.Business.Core.Orchestration/Services/IxAlgebraService.cs
  symbol: CompactSetRegex
  reach: chat
  through: ProductionOrchestrator.AnswerAsync
  inputs: rare
  theme: word-as-note
  change: no-articles

algebra-eleven-is-one:
  title: The algebra service answers for the set [1] when asked about 0,11
  cause: A list without brackets needs three members. Of a shorter one, the number 10 or 11 is then read
    as a set of its digits.
  severity: wrong answer
  file: Common/GA.Business.Core.Orchestration/Services/IxAlgebraService.cs
  symbol: ExtractPitchClassSets
  reach: chat
  through: ProductionOrchestrator.AnswerAsync
  inputs: rare
  theme: set-theory

algebra-vector-is-set:
  title: The algebra service takes an interval-class vector for a set, and answers ModesSkill's example
  cause: Six numbers with spaces between them are read as pitch classes, whatever brackets they stand
    in, and the word ICV is taken to ask for their vector.
  severity: wrong answer
  file: Common/GA.Business.Core.Orchestration/Services/IxAlgebraService.cs
  symbol: SeparatedSetRegex
  reach: chat
  through: ProductionOrchestrator.AnswerAsync
  inputs: rare
  theme: routing

algebra-misses-own-wording:
  title: The algebra service declines its own example prompts, or answers another question
  cause: It looks for a few exact phrases, which lack interval-class vector and Z-relation with a hyphen,
    Z-partner, and asking for the class with the same vector.
  severity: refusal
  file: Common/GA.Business.Core.Orchestration/Services/IxAlgebraService.cs
  symbol: TryAnswerInternally
  reach: chat
  through: ProductionOrchestrator.AnswerAsync
  inputs: occasional
  theme: own-wording
  change: answer-own-examples

algebra-summary-for-comparison:
  title: Asked whether two sets are of the same set class, the chatbot describes the first
  cause: In the non-streaming chat, the words set class send the question to the algebra service before it
    is routed. That summarises the first set, so SetTheoryEquivalenceSkill does not see two of its own
    examples.
  severity: wrong answer
  file: Common/GA.Business.Core.Orchestration/Services/IxAlgebraService.cs
  symbol: TryAnswerInternally
  reach: chat
  through: ProductionOrchestrator.AnswerAsync
  inputs: occasional
  theme: routing
