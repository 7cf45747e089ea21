"""Modal mixture

Which chords a key can borrow from its parallel modes. GA answers in `ContextualChordService`, which serves
the MCP tool `get_borrowed_chords`, and in `ModalInterchange.yaml`, which its knowledge loader turns into
text.
"""

SECTIONS = ("borrowed", "naming", "interchange", "loader")
