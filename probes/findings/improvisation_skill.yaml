improvisation-gate-rejects-example:
  title: ImprovisationSkill.CanHandle turns down one of the skill's example prompts
  cause: Keywords count only as whole words, and the list has some phrases in the singular alone. This
    matters only where a caller falls back on CanHandle, which the orchestrator at c781df5 never does.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  symbol: ImprovKeywords
  reach: unused
  inputs: occasional
  theme: routing

improvisation-capital-m-is-minor:
  title: ImprovisationSkill reads CM7 as a minor seventh
  cause: The suffix is put in lower case before it is classified, so M becomes m.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  symbol: InferQuality
  reach: chat
  inputs: occasional
  theme: capital-m
  change: one-chord-reader

improvisation-maj-is-minor:
  title: ImprovisationSkill reads Cmaj, Cmaj6 and Cmaj11 as minor triads
  cause: The test for a suffix that starts with m comes before the test for maj, which is never reached.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  symbol: InferQuality
  reach: chat
  inputs: occasional
  theme: quality-ignored
  change: one-chord-reader

improvisation-alteration-ignored:
  title: 'ImprovisationSkill ignores alterations such as the #11 of C7#11'
  cause: A chord falls into the first class whose mark its suffix contains, and gets that class's scales
    and arpeggio whatever else the suffix alters.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  symbol: InferQuality
  issue: 758
  reach: chat
  inputs: occasional
  theme: chord-tones
  change: scales-from-chords

improvisation-nearest-class:
  title: 'ImprovisationSkill answers for another chord of its class: CmMaj7 for Cm6, C for C6'
  cause: There are fourteen classes of chords, matched by substring, and one arpeggio for each. A chord
    without a class of its own loses its sixth or seventh, or gains a tone that it does not have.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  symbol: InferQuality
  issue: 758
  reach: chat
  inputs: everyday
  theme: chord-tones
  change: scales-from-chords

improvisation-unknown-is-major:
  title: ImprovisationSkill gives a major arpeggio and scale to chords that it cannot classify
  cause: A suffix without a class, such as sus4 or 5, falls back to the major triad and the major scale
    of the root.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  symbol: ArpeggioFor
  issue: 758
  reach: chat
  inputs: everyday
  theme: silent-default
  change: scales-from-chords

improvisation-run-loses-sharp:
  title: ImprovisationSkill reads F# in a progression as F
  cause: 'The pattern for a chord ends in a word boundary. There is none between # and a space, so the
    match falls back to the letter.'
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  symbol: ChordTokenRegex
  issue: 757
  reach: chat
  inputs: everyday
  theme: lost-sign
  change: one-chord-reader

improvisation-run-splits-slash:
  title: ImprovisationSkill takes the bass of a slash chord for another chord
  cause: The pattern for the chords of a request stops at the slash and starts again after it.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  symbol: ChordTokenRegex
  reach: chat
  inputs: everyday
  theme: slash-chord
  change: one-chord-reader

improvisation-run-cuts-symbol:
  title: ImprovisationSkill silently shortens or skips chords of a progression
  cause: The pattern has a fixed list of suffixes. A chord with another is cut at its first sign, as G7#5
    to G7, or left out, as G7sus4.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  symbol: ChordTokenRegex
  issue: 757
  reach: chat
  inputs: everyday
  theme: cut-symbol
  change: one-chord-reader

improvisation-run-ignores-key:
  title: 'ImprovisationSkill leaves the key of a diatonic progression: F Ionian over Am F C G'
  cause: Each chord is classified alone, so every major triad gets Ionian and every minor triad Aeolian,
    with notes that contradict the other chords.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  symbol: BuildProgressionResponse
  issue: 744
  reach: chat
  inputs: everyday
  aside: deliberate
  theme: advice

improvisation-article-is-chord:
  title: ImprovisationSkill adds an A major chord to a request that begins "A quick question"
  cause: Any capital from A to G that stands alone counts as a chord, and two chords make a progression.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  symbol: ExtractChordRun
  reach: chat
  inputs: occasional
  theme: word-as-note
  change: no-articles

improvisation-aeolian-for-ii:
  title: ImprovisationSkill recommends Aeolian for the ii chord of a minor key
  cause: The note beside the second scale of a minor seventh chord names ii. Aeolian is the mode of i in a
    minor key; the mode of ii has a flat second, whichever minor scale it comes from.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  symbol: ScalesFor
  reach: chat
  inputs: everyday
  theme: advice
  change: scales-from-chords

improvisation-key-is-chord:
  title: ImprovisationSkill answers for a G chord when asked about D7 in the key of G
  cause: The key's letter counts as a second chord, which turns the question into one about a progression.
    The chord that was asked is answered too.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  symbol: ExtractChordRun
  reach: chat
  inputs: everyday
  theme: word-as-note
  change: one-chord-reader

improvisation-minor-word-ignored:
  title: ImprovisationSkill offers major scales over the progression "E minor, A minor"
  cause: In a progression only the letter is read as the chord, and the word after it is ignored.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  symbol: ChordTokenRegex
  reach: chat
  inputs: everyday
  theme: quality-ignored
  change: one-chord-reader

improvisation-hyphen-is-minor:
  title: ImprovisationSkill reads Am-F-C-G with F minor and C minor
  cause: A hyphen after a root is the jazz sign for minor, even where the next chord follows it at once.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  symbol: ChordTokenRegex
  reach: chat
  inputs: everyday
  theme: quality-ignored
  change: one-chord-reader
