"""The friends' table: several players in one room, each on their own device."""
