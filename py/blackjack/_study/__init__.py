"""The screens away from the table: Learn, Review and the games."""
