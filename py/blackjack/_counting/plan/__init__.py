"""The betting plan, and the choice of a counting system."""
