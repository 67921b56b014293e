"""The build and the benchmark. `tasks.py` runs them."""
