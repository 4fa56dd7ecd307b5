"""The coach's words and tables, which reviews, puzzles, drills and hints share."""
