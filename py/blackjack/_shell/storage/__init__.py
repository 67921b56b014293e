"""The one store of all that a player keeps. docs/reference/formats.md describes what is stored."""
