"""The HTML that the drills share."""
