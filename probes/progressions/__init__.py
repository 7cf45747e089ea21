"""Generated progressions

The MCP tool `ga_generate_progression` writes the chords of a named template on a key root, and advises
joining them with `ga_voice_leading_pair`. This report follows that advice from the root to the voicings. An
input such as `andalusian in C minor` names the template and the key.
"""

SECTIONS = ("templates", "tables", "arguments", "remarks", "stitching", "draft", "written")
