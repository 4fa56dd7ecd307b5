"""Positions that someone has set up, of which only a part may be known."""
