"""What every drill shares: its results, its schedule and its runner."""
