"""The saved matches: how they are written, found, packed and counted. Private."""
