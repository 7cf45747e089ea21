"""What the topics share: base classes, judges and readers."""
