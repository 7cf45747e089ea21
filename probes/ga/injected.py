"""The classes that are passed where a constructor asks for an interface."""

GROTHENDIECK_SERVICE = "GrothendieckService"
# The composite extractor falls back to a language model; this one never does.
QUERY_EXTRACTOR = "TypedMusicalQueryExtractor"

BY_INTERFACE = {"IGrothendieckService": GROTHENDIECK_SERVICE, "IMusicalQueryExtractor": QUERY_EXTRACTOR}
