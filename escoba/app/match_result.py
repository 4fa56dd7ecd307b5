"""The result of a match's round, with the ways to look into it."""

from escoba._language import _
from escoba.app.dialogs.deck import DeckDialog, proof
from escoba.app.match_source import MatchSource
from escoba.app.screen import Context, link
from escoba.engine.match import Match
from escoba.game.game import Game, Rival
from escoba.game.phrasing import score_text
from escoba.game.players import Players
from escoba.online.same_deals import can_be_shared, rival_name, totals_of, verdict
from escoba.ui.actions import on
from escoba.ui.describe import practice_text, resignation_text
from escoba.ui.fair_play import short_fingerprint
from escoba.ui.nodes import Node, h
from escoba.ui.score_sheet import leftovers_row, points_sheet, result_part, rounds_sheet
from escoba.ui.widgets import button


def _outcome(match: Match, players: Players) -> tuple[str, str | None]:
    totals = sorted(match.totals, reverse=True)
    if match.winner is None:
        title = _("End of round {number}").format(number=len(match.rounds))
        note = _("Level at {total}, so play goes on.").format(total=totals[0])
        return title, note if totals[0] >= match.rules.target else None
    title = players.says(
        players.members(match.winner),
        _("You win, {score}"),
        _("{who} wins, {score}"),
        _("You and {partner} win, {score}"),
        _("{who} win, {score}"),
        score=score_text(totals),
    )
    return title, None


def same_deals_button(context: Context, game: Game, key: str | None) -> Node | None:
    label = _("Compare results") if game.rival or game.replies else _("Same deals")
    return button(label, link(context, f"same-deals/{key}")) if key and can_be_shared(game) else None


def _rivals_round(game: Game) -> Node | None:
    rival, index = game.rival, len(game.match.rounds) - 1
    if rival is None or index >= len(rival.points):
        return None
    text = _("{name}, with this deal: {score}")
    return h("p", text.format(name=rival_name(rival), score=game.players.in_order(rival.points[index])))


def _challenge_verdict(game: Game, rival: Rival) -> Node:
    score = game.players.in_order(totals_of(rival.points))
    theirs = _("{name} finished {score}.").format(name=rival_name(rival), score=score)
    return h("p", theirs, " ", h("strong", verdict(game, rival)))


def _answer_button(context: Context, key: str | None) -> Node:
    return button(_("Send your result back"), link(context, f"same-deals/{key}"), look="primary")


def _winner_text(game: Game) -> str:
    assert game.winner is not None
    return game.players.says(
        game.players.members(game.winner),
        _("You win the match."),
        _("{who} wins the match."),
        _("You and {partner} win the match."),
        _("{who} win the match."),
    )


def _resignation(game: Game, seat: int) -> list[Node]:
    match = game.match
    score = _("The score stood at {score}.").format(score=game.players.in_order(match.totals))
    return [
        result_part(h("h2", resignation_text(game.players, seat)), rounds_sheet(game, len(match.points))),
        result_part(h("p", h("strong", _winner_text(game)), " ", score)),
    ]


def _scored_round(context: Context, source: MatchSource) -> list[Node]:
    game, is_retry = source.game, source.is_retry
    match, players, number = game.match, game.players, len(game.match.rounds)
    title, note = (_("End of the second try"), None) if is_retry else _outcome(match, players)
    can_compare = match.players == 2 and not players.is_shared and (game.is_finished or not players.is_online)
    following = _("Round {number}'s deck: {fingerprint}").format(
        number=number + 1, fingerprint=short_fingerprint(game, number)
    )
    sheet = result_part(
        h("h2", title),
        h("p", note) if note else None,
        points_sheet(match.view(0), players, _("Round {number}").format(number=number)),
    )
    deals = same_deals_button(context, game, source.key)
    challenger = game.rival if deals else None
    notes = result_part(
        # A small phone has room for only one of the two.
        _challenge_verdict(game, challenger) if challenger else leftovers_row(match.round, players),
        None if is_retry or deals else _rivals_round(game),
        h(
            "div.actions",
            None if is_retry else button(_("Check the deck"), on(proof, context, source)),
            button(_("Compare last-hand choices"), on(_compare, context, game)) if can_compare else None,
            _answer_button(context, source.key) if challenger else deals,
        ),
        None if is_retry or game.is_finished else h("small", following),
        h("small", practice_text(game.practice)) if game.practice and not is_retry else None,
    )
    return [sheet, notes]


def round_result(context: Context, source: MatchSource) -> Node:
    seat = source.game.resigned
    parts = _scored_round(context, source) if seat is None else _resignation(source.game, seat)
    return h("section.result.paper", *parts, aria_label=_("Result"))


def saved_rounds_sheet(context: Context, game: Game, rounds: int, key: str) -> Node | None:
    """Each round can be reviewed, and its deck checked."""

    def title(number: int) -> Node:
        review = button(
            _("Review"),
            link(context, f"review/{key}/{number}"),
            aria_label=_("Review round {number}").format(number=number),
        )
        deck = button(
            _("Deck"),
            on(_deck, context, key, number),
            aria_label=_("Deck of round {number}").format(number=number),
        )
        return h("div.actions", h("span", str(number)), review, deck)

    return rounds_sheet(game, rounds, title)


def _deck(context: Context, key: str, number: int) -> None:
    context.show(DeckDialog(context, lambda: context.saves.load(key), number))


def _compare(context: Context, game: Game) -> None:
    from escoba.app.dialogs.comparison import compare_last_hand  # with the solver, only when used

    context.show(compare_last_hand(context, game))
