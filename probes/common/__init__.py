"""What the topics share: base classes, hooks, judges and parsers."""
