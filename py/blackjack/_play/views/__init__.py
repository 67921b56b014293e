"""The HTML that the tables share. The page's policy forbids style attributes, so bars are SVG."""
