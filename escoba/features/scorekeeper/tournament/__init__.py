"""The screens of a tournament with real cards. Private."""
