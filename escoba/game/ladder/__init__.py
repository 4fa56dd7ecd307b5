"""What a player climbs and earns against the regulars."""
