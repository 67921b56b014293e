"""Who played best: what each player's mistakes cost, apart from their luck."""
