"""Writing the site to dist/."""
