"""The opponents as characters: their stars, their moods and words, and the tip after a loss."""
