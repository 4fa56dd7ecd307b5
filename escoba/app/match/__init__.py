"""The parts of a match that several features show. Private."""
