"""Choosing cases and getting their rows, live or recorded."""
