"""Each game's edge, chart and count plays, worked out once and remembered."""
