# Kinds of mistake. Model-labelled.

capital-m:
  title: M is read as m
  about: The text is put in one case before it is looked up, so CM7 becomes Cm7.

lost-sign:
  title: A sharp or flat is lost
  about: 'Most often a pattern ends at a word boundary, which falls before a final #, or knows neither
    ♯ nor ♭.'

cut-symbol:
  title: A chord symbol is cut short
  about: The reader takes the beginning that it knows, and answers for that chord without a warning.
  topic: readers

silent-default:
  title: What is not understood gets a default answer
  about: An unknown quality or mode is answered as major, and an unknown root as C.

word-as-note:
  title: An English word is taken for music
  about: Most often the article "a" is taken for the note A.

slash-chord:
  title: The bass of a slash chord is mishandled
  about: C/E becomes E major, or two chords.

twelve-names:
  title: Notes are named by sound, not by degree
  about: A pitch class has one name whatever the key or chord, so G minor gets A#.

own-wording:
  title: A skill declines what it advertises
  about: Its example prompts, comments or tables have wordings that its patterns do not read.

routing:
  title: Questions go to the wrong skill
  about: Routing hints and the keyword gates disagree with the skills' own examples.

string-order:
  title: The strings are read in reverse
  about: Some code counts from the high string and some from the low.

quality-ignored:
  title: A chord's quality is ignored or misread
  about: Keys, numerals and suggestions come from the root alone, or from the wrong third.

chord-tones:
  title: A chord is built or named with the wrong tones
  about: A seventh, sixth or alteration is dropped, or one is added.

typed-data:
  title: Typed-in data is wrong
  about: Nothing checks the notes, vectors and grips of a table against each other.

descriptions:
  title: A description or comment is wrong
  about: It disagrees with the code or with the music.

short-table:
  title: A table lacks an entry
  about: Most often it has no Cb, Fb, E# or B#.

voicing-traits:
  title: A voicing is described wrongly
  about: Barres, drop voicings, shells and shapes are found by tests that are too simple.

grammar:
  title: A parser refuses or misreads its own language

throws:
  title: A call throws where it should answer or refuse

part-of-name:
  title: The name of a scale, key or tuning is read in part
  about: The minor pentatonic is answered as minor, and open G minor as open G.

advice:
  title: The musical advice is poor
  about: The question is read rightly, and the ranking or the verdict is at fault.

slips:
  title: A slip in the code
  about: An argument is in the wrong place, a value is never filled in, or the wrong things are compared.

request-ignored:
  title: A part of the question is ignored
  about: The reply answers another question than the one put.

wrong-grips:
  title: A grip is not what was asked for
  about: Nothing checks the offered voicing against the chord or the constraint.

set-theory:
  title: Set theory is computed or labelled wrongly

intervals:
  title: Intervals and degrees are miscounted
