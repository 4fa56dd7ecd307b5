"""Judging plays, and what is learnt from them: habits, a rating, the drill and the puzzles. Private."""
