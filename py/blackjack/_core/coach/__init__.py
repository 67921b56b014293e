"""What the coach knows, works out and says."""
