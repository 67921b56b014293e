"""What the solo table, the friends' table and the Real table share."""
