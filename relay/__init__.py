"""The project's server. It knows nothing of blackjack."""
