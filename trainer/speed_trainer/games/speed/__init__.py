"""Speed, including the features that no other game has: presets, manual play, the review and
challenges."""
