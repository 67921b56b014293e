import gc

from hypothesis import settings

# The same examples on every run, and no time limits: speed is the benchmark's business.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The engine makes millions of small tuples and no cycles. Collecting as often as Python would, over
# all that pytest holds, slows those tests by about a seventh.
gc.set_threshold(200_000)
