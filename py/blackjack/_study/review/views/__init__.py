"""Review as HTML."""
