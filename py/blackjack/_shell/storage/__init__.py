"""The one store of all that a player keeps. docs/formats.md describes what is stored."""
