"""Screens as HTML. The page's policy forbids style attributes, so sizes are drawn in SVG."""
