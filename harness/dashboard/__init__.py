"""One self-contained page that shows a run, and a badge."""
