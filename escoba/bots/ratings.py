"""The scale of the ratings: a straight line through points a round, in two-player Classic."""

# The level that fixes the scale, and its rating.
ANCHOR, ANCHOR_RATING = "easy", 1000
# For each point a round. Much as in chess, a player who is 200 ahead then wins about three matches in four.
RATING_PER_POINT = 200


def rating_at(lead: float, rival_rating: int = ANCHOR_RATING) -> int:
    """For a player who averages that many points a round more than a rival. It is rounded to ten."""
    return round((rival_rating + RATING_PER_POINT * lead) / 10) * 10
