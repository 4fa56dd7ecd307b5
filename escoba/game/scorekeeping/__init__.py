"""The score of a match with real cards. Private."""
