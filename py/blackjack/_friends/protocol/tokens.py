"""Derives values from secrets, and checks the keys and numbers that messages are made of."""

import hmac
import re
from hashlib import sha256

Key = str
"""A player's public key, which identifies them."""

LARGEST_NUMBER = 10**12


def derived(secret: str, purpose: str) -> str:
    """Returns 64 hexadecimal digits that reveal nothing about the secret or its other uses."""
    return hmac.digest(secret.encode(), purpose.encode(), "sha256").hex()


def room_id(room_secret: str) -> str:
    return derived(room_secret, "room id")[:32]


def host_seed(secret: str, term: str, shoe_number: int) -> str:
    return derived(secret, f"shoe {term} {shoe_number}")


def commitment_to(seed: str) -> str:
    return sha256(b"commitment" + bytes.fromhex(seed)).hexdigest()


def hexadecimal(text: str, digits: int = 64) -> str:
    if len(text) != digits or not re.fullmatch("[0-9a-f]+", text):
        raise ValueError(f"not {digits} hexadecimal digits")
    return text


def check_numbers(*numbers: int) -> None:
    if not all(type(number) is int and 0 <= number <= LARGEST_NUMBER for number in numbers):
        raise ValueError("a number is out of range")
