"""The course in counting: its steps, and the test shoe that ends it."""
