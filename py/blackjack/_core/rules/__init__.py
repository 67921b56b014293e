"""The game as everyone at the table sees it: cards, hands, events and the table itself."""
