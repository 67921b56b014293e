"""The betting plan."""
