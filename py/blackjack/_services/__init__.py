"""What several features need, and no screen: games, figures, history, grading and mastery."""
