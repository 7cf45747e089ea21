"""Modal mixture

What a key may borrow from other modes on its tonic. GA answers in `ContextualChordService`, which serves
the MCP tool `get_borrowed_chords`, and in `ModalInterchange.yaml`, which its knowledge loader turns into
text.
"""

SECTIONS = ("borrowed", "naming", "interchange", "loader")
