"""The friends' table: a room, as one player's page sits in it."""
