"""Files, processes, the cache and errors. Nothing here knows of probes."""
