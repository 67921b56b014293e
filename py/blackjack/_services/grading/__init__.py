"""Grades the recorded rounds, and keeps the index that sums them up."""
