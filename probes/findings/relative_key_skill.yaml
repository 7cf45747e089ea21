relative-skill-lacks-c-flat:
  title: RelativeKeySkill refuses the signature and the parallel minor of Cb major
  cause: Cb is on its circle of fifths, but not in the table of roots that is checked first.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/RelativeKeySkill.cs
  symbol: RootPc
  issue: 769
  reach: chat
  inputs: rare
  theme: short-table
  change: whole-note-names

unlisted-key-has-no-signs:
  title: RelativeKeySkill says that G# major and Db minor have no sharps or flats
  cause: A tonic that is not among the 15 of its mode counts as position 0 on the circle.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/RelativeKeySkill.cs
  symbol: MajorSharpsFlats
  issue: 769
  reach: chat
  inputs: rare
  theme: short-table

relative-skill-stops-at-letter:
  title: RelativeKeySkill reads E-flat as E, and the signature of Am as that of A major
  cause: Its patterns know signs but not words, and min but not m, and ignore whatever follows the part
    that they match, such as the name of a mode. PromptSanitizationHook does not rewrite the words either.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/RelativeKeySkill.cs
  symbol: KeySignaturePattern
  issue: 628
  reach: chat
  inputs: everyday
  theme: part-of-name
  change: whole-note-names

relative-skill-article-is-key:
  title: RelativeKeySkill answers for A major when asked about "a D major scale"
  cause: Its patterns ignore case and take the first letter after their last keyword for the tonic.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/RelativeKeySkill.cs
  symbol: RelativeMinorPattern
  reach: chat
  inputs: occasional
  theme: word-as-note
  change: no-articles

relative-skill-count-needs-bare-key:
  title: RelativeKeySkill declines "how many sharps are in the key of A major?"
  cause: Its pattern allows only in, of or for between the word sharps or flats and the key, so a verb or the
    words "the key of" end the match.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/RelativeKeySkill.cs
  symbol: KeySignaturePattern
  reach: chat
  inputs: everyday
  theme: own-wording
  change: whole-note-names
