"""What the pages that aren't tables share: their frame, their parts, and the drills' runner."""
