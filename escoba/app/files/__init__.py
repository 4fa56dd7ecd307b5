"""Files that leave the game and come into it. Private."""
