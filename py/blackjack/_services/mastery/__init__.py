"""How well the player knows each rule, from the course, the drills and the tables."""
