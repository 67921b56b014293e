"""The Strategy drill."""
