"""What Train, the studies and the puzzles share."""
