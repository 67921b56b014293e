"""The counting drills' HTML."""
