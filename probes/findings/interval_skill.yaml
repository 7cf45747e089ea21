interval-skill-needs-two-notes:
  title: IntervalSkill declines its own examples that name an interval
  cause: Its one pattern reads two notes. Its examples also ask what an interval is, and which note lies
    that far above another.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/IntervalSkill.cs
  symbol: IntervalPattern
  issue: 767
  reach: chat
  inputs: everyday
  theme: own-wording
  change: answer-own-examples

interval-skill-refuses-unicode:
  title: IntervalSkill refuses a first note written with ♯ or ♭
  cause: 'The pattern accepts only # and b between the first letter and the joining word.'
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/IntervalSkill.cs
  symbol: IntervalPattern
  issue: 767
  reach: chat
  inputs: occasional
  theme: lost-sign
  change: whole-note-names

interval-skill-drops-accidental:
  title: IntervalSkill drops the second note's sharp, and its flat unless written b
  cause: 'The pattern ends in a word boundary, which a final # fails, and knows neither Unicode signs
    nor words. It then settles for the bare letter: E to G# is answered as E to G.'
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/IntervalSkill.cs
  symbol: IntervalPattern
  issue: 767
  reach: chat
  inputs: everyday
  theme: lost-sign
  change: whole-note-names

interval-skill-article-is-note:
  title: IntervalSkill answers "between a C and a G" with the interval from C to A
  cause: The pattern takes the first letter from a to g after the joining word for the second note.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/IntervalSkill.cs
  symbol: IntervalPattern
  reach: chat
  inputs: everyday
  theme: word-as-note
  change: no-articles
