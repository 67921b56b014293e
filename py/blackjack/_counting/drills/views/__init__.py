"""The HTML that the counting drills share."""
