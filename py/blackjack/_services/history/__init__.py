"""The record of each round: what it holds, and how it is stored."""
