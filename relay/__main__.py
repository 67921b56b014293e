"""Runs the relay."""

from .command import relay_alone

relay_alone()
