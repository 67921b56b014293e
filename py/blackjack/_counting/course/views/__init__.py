"""The counting course as HTML."""
