"""Learning to play: the course, the Strategy drill, the chart and the calculator."""
