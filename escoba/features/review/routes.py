"""`review/KEY` is a whole match, and `review/KEY/ROUND` one of its rounds, counted from 1."""

from escoba._language import lazy
from escoba.app.screen import Context, Screen
from escoba.features.review.match_review import MatchReview
from escoba.features.review.match_screen import MatchReviewScreen
from escoba.features.review.round_review import RoundReview
from escoba.features.review.round_screen import RoundScreen
from escoba.ui.notice import Notice


def open(context: Context, path: str) -> Screen | str:
    saves = context.saves
    key, slash, number = path.removeprefix("review/").partition("/")
    game = saves.matches.find(key)
    if game is None or (number if slash else "1") not in map(str, range(1, len(game.match.points) + 1)):
        cause = lazy("no such finished round is saved here")
        context.complaint = Notice("trouble", lazy("That cannot be reviewed: {cause}.", cause=cause))
        return "history"
    review = MatchReview(saves, key, game)
    if slash:
        return RoundScreen(context, RoundReview(context, review, int(number)))
    return MatchReviewScreen(context, review)
