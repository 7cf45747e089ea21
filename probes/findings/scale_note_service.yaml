api-notes-lack-c-flat:
  title: ScaleNoteService refuses Cb major
  cause: Cb is missing from its table of tonics.
  severity: refusal
  file: Apps/ga-server/GaApi/Services/ScaleNoteService.cs
  symbol: RootPc
  reach: chat
  through: the scale overlay of AgUiChatController
  inputs: rare
  theme: short-table

api-notes-from-one-row:
  title: ScaleNoteService names every note from one row of twelve
  cause: 'The row has F# and four flats, whatever the key: E major gets Ab, Db and Eb.'
  severity: spelling
  file: Apps/ga-server/GaApi/Services/ScaleNoteService.cs
  symbol: NoteNames
  reach: chat
  through: the scale overlay of AgUiChatController
  inputs: everyday
  theme: twelve-names
  change: spell-by-degree

api-notes-unknown-mode-is-major:
  title: ScaleNoteService answers every mode but minor as major
  cause: 'The mode is only compared with the word minor: A min and D Dorian are answered as major keys.'
  severity: wrong answer
  file: Apps/ga-server/GaApi/Services/ScaleNoteService.cs
  symbol: GetNotes
  reach: chat
  through: the scale overlay of AgUiChatController
  inputs: rare
  theme: silent-default
  change: one-key-reader
