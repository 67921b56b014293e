"""The calculator: the best move for any hand that is typed in."""
