"""What a probe, a row and a finding are, and how a reply becomes a row."""
