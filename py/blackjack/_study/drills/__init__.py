"""The drills, and what to ask next. docs/drills.md explains them."""
