"""What the search needs from the build. `web/search/` does the searching."""
