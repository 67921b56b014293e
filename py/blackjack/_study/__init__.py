"""The screens away from the table: Review, Chart, Calculator, Practice and the player's data."""
