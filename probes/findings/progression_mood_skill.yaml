mood-brighten-gets-darken:
  title: ProgressionMoodSkill answers a request to brighten with ways to darken
  cause: Only three words select the advice for brightening, and `brighten` is not one of them. Everything
    else gets the advice for darkening.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ProgressionMoodSkill.cs
  symbol: ExecuteAsync
  issue: 773
  reach: chat
  inputs: everyday
  theme: request-ignored

mood-flat-before-letter:
  title: ProgressionMoodSkill writes the chords Ab and Bb as bA and bB
  cause: Its fixed text puts the flat before the letter, as for a numeral.
  severity: spelling
  file: Common/GA.Business.ML/Agents/Skills/ProgressionMoodSkill.cs
  symbol: DarkenAnswer
  issue: 773
  reach: chat
  inputs: everyday
