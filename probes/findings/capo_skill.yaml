capo-key-wording-declined:
  title: CapoSkill declines a song in Em, and a shape for a key
  cause: The pattern for the key has no m, and needs in or key before it, though an example says for.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/CapoSkill.cs
  symbol: SoundingToShape
  issue: 787
  reach: chat
  inputs: everyday
  theme: own-wording
  change: answer-own-examples

capo-article-is-key:
  title: CapoSkill answers for A major when the song is "in a D major key"
  cause: The pattern ignores case and takes the first letter after its keyword for the tonic.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/CapoSkill.cs
  symbol: SoundingToShape
  issue: 787
  reach: chat
  inputs: occasional
  theme: word-as-note
  change: no-articles

capo-key-cut-short:
  title: 'CapoSkill cuts a key short: F for F#, C# for C#m, E for E flat'
  cause: 'The pattern for the key ends at a word boundary, which lies before a final #, ♯ or ♭ or between
    that sign and an m, and it knows no accidental in words.'
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/CapoSkill.cs
  symbol: SoundingToShape
  issue: 787
  reach: chat
  inputs: everyday
  theme: lost-sign
  change: whole-note-names

capo-roots-missing:
  title: CapoSkill declines Cb, Fb, E# and B#
  cause: 'Its table of roots has seventeen spellings, though its help asks for any letter with # or b.'
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/CapoSkill.cs
  symbol: RootPc
  issue: 787
  reach: chat
  inputs: rare
  theme: short-table
  change: whole-note-names

capo-played-key-is-sounding:
  title: CapoSkill transposes down when asked what a played key sounds as
  cause: Without the word shape after it, a key is always taken as the sounding one, even in the skill's
    own example that asks for the sounding key.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/CapoSkill.cs
  symbol: SoundingToShape
  issue: 787
  reach: chat
  inputs: everyday
  theme: request-ignored

capo-shape-is-bass:
  title: CapoSkill takes a C/E shape for an E shape
  cause: The pattern does not know the slash, and may start just after it.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/CapoSkill.cs
  symbol: ShapeToSounding
  reach: chat
  inputs: occasional
  theme: slash-chord
  change: one-chord-reader

capo-capital-m-is-minor:
  title: CapoSkill takes a CM shape for a minor shape
  cause: A final m is looked for without regard to case.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/CapoSkill.cs
  symbol: AnswerShapeToSounding
  reach: chat
  inputs: rare
  theme: capital-m
  change: one-chord-reader

capo-spells-by-sign:
  title: CapoSkill answers with A#, D# and G# major for Bb, Eb and Ab
  cause: A black key gets its sharp name unless the question has a flat, and then its flat name, whether
    or not a key has that name.
  severity: spelling
  file: Common/GA.Business.ML/Agents/Skills/CapoSkill.cs
  symbol: SpellPc
  reach: chat
  inputs: everyday
  theme: twelve-names
  change: spell-by-degree

capo-on-fret-declined:
  title: CapoSkill declines "with a capo on fret 3", the wording of its own replies
  cause: Its patterns allow one word between capo and the number.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/CapoSkill.cs
  symbol: ShapeToSounding
  reach: chat
  inputs: everyday
  theme: own-wording
  change: answer-own-examples
