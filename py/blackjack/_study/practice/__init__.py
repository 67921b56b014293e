"""The drills, and what to ask next. docs/practice.md explains them."""
