"""The tests take a sample of each long sweep. The benchmark sets FULL_SWEEPS=1 to run all of it."""

import os

FULL_SWEEPS = os.environ.get("FULL_SWEEPS") == "1"


def swept(cases, sample):
    cases, sample = list(cases), list(sample)
    assert sample
    assert all(case in cases for case in sample)
    return cases if FULL_SWEEPS else sample


def swept_from_start(cases, sample_size):
    cases = list(cases)
    return swept(cases, cases[:sample_size])
