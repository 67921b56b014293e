"""A night at the Real table: its ledger, who pays whom, and the nights that have ended."""
