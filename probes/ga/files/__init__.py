"""Data files and guides, read as the checkout has them."""
