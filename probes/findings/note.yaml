note-readers-skip-the-middle:
  title: Note.Sharp.TryParse and Note.Flat.TryParse read only the first and last character
  cause: Whatever lies between the letter and a final sign is ignored, so F## is F#, Bbb is Bb and the
    word Club is Cb.
  severity: wrong answer
  file: Common/GA.Domain.Core/Primitives/Notes/Note.cs
  symbol: TryParse
  reach: chat
  through: ga_interval_compute, which the chat's model calls
  inputs: rare
  theme: lost-sign
  change: note-parsers

flat-reader-lowers-b:
  title: Note.Flat.TryParse reads B as Bb
  cause: The text is put in capitals and a final B is taken for a flat, even when it is the letter itself.
  severity: wrong answer
  file: Common/GA.Domain.Core/Primitives/Notes/Note.cs
  symbol: Flat
  issue: 711
  reach: library only
  inputs: everyday
  theme: lost-sign
  change: note-parsers

flat-reader-refuses-unicode:
  title: Note.Flat.TryParse refuses the sign ♭ that it means to accept
  cause: The sign is replaced by a small b after the text was put in capitals, and only a capital B counts
    as a flat.
  severity: refusal
  file: Common/GA.Domain.Core/Primitives/Notes/Note.cs
  symbol: Flat
  issue: 711
  reach: library only
  inputs: occasional
  theme: lost-sign
  change: note-parsers
