"""What every drill shares: its runner, its results and its schedule."""
