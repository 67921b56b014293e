"""Learn: the course, its lessons and tests, and how well each rule of the chart is known."""
