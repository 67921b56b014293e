from hypothesis import settings

# The same examples on every run, and no time limits: speed is the benchmark's business.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
