"""The domain library: its types, parsers and catalogues."""
