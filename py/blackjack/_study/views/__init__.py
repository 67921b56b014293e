"""The screens of Review, Chart, Calculator, Practice and the player's data."""
