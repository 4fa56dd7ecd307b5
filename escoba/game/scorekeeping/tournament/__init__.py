"""An evening of matches with real cards. Private."""
