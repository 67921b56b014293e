"""The basic-strategy chart."""
