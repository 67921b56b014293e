"""The plan and the systems as HTML."""
