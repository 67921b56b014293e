"""Who is at the Real table, and how its game is run."""
