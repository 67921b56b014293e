"""Telling whether what goes into a step of the build has changed."""

import hashlib
from collections.abc import Iterable

from tools.paths import ROOT


def fingerprint(patterns: Iterable[str], settings: str = "") -> str:
    digest = hashlib.sha256(settings.encode())
    for path in sorted(path for pattern in patterns for path in ROOT.glob(pattern)):
        digest.update(str(path).encode() + path.read_bytes())
    return digest.hexdigest()
