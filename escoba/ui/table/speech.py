"""What a screen reader is told as the table changes."""

from escoba._language import _
from escoba.engine.cards import cards_in, value_of
from escoba.engine.scoring import points_of, winner_of
from escoba.engine.view import View
from escoba.game.phrasing import listed
from escoba.game.players import Players
from escoba.ui.table.cut import cut_speech
from escoba.ui.table.report import report, table_order
from escoba.ui.table.scene import Scene
from escoba.ui.table.selection import Prompt
from escoba.ui.words import card_name, sum_text, the_card


def _sentences(prompt: Prompt) -> str:
    parts = (part for part in (prompt.headline, prompt.detail) if part)
    return " ".join(part if part[-1] in ".!?…" else f"{part}." for part in parts)


def _play(view: View, players: Players) -> str:
    if not (view.moves and view.moves[-1].taken):
        return report(view, players).text
    move, seat = view.moves[-1], view.seat_of_play(len(view.moves) - 1)
    return players.says(
        [seat],
        _("You took {cards} with {card}: {sum}."),
        _("{who} took {cards} with {card}: {sum}."),
        cards=listed([the_card(card) for card in cards_in(move.taken)]),
        card=the_card(move.card),
        sum=sum_text([move.card, *cards_in(move.taken)]),
    )


def _position(view: View) -> str:
    table = ", ".join(map(card_name, table_order(view)))
    hand = ", ".join(map(card_name, sorted(cards_in(view.hand), key=value_of)))
    if not table:
        return _("Your turn. The table is empty. Your hand: {hand}.").format(hand=hand)
    return _("Your turn. On the table: {table}. Your hand: {hand}.").format(table=table, hand=hand)


def _result(view: View, players: Players) -> str:
    def by_side(numbers: tuple[int, ...]) -> str:
        return ", ".join(f"{players.side_name(side)} {numbers[side]}" for side in players.sides)

    if view.to_play is not None:
        return _("The match ends with a resignation. Total: {totals}.").format(totals=by_side(view.totals))
    text = _("The round is over. Points: {points}. Total: {totals}.")
    text = text.format(points=by_side(points_of(view.score())), totals=by_side(view.totals))
    winner = winner_of(view.rules, view.totals)
    if winner is None:
        return text
    winners = players.recipient(*players.members(winner))
    return " ".join((text, _("The match goes to {who}.").format(who=winners)))


def _changes(before: Scene | None, after: Scene) -> list[str]:
    view, players, phase = after.view, after.players, after.phase
    if after.is_over:
        return [] if before and before.phase == phase else [_result(view, players)]
    earlier = before.view if before else None
    has_moved = earlier is None or (earlier.opening, earlier.moves) != (view.opening, view.moves)
    lines = [_play(view, players)] if has_moved else []
    prompt = after.prompt
    is_new_prompt = before is None or before.prompt != prompt
    if phase == "your-turn" and (has_moved or before is None or before.phase != phase):
        if prompt.tone == "news":  # such as the last hand's, which comes before the turn
            return [*lines, _sentences(prompt), _position(view)]
        lines.append(_position(view))
        is_new_prompt = bool(after.selection.cards or after.note)
    elif phase == "waiting" and not after.is_covered:
        # The play has been told in full already; and nobody needs to hear that the computer thinks.
        is_new_prompt = is_new_prompt and bool(after.moments) and (prompt.tone != "plain" or not has_moved)
    return [*lines, _sentences(prompt)] if is_new_prompt else lines


def spoken(before: Scene | None, after: Scene) -> list[str]:
    """`before` is None when no table was on show."""
    lines = _changes(before and before._replace(shows_cut=False), after._replace(shows_cut=False))
    if after.shows_cut and not (before and before.shows_cut and before.position == after.position):
        return [cut_speech(after.position, after.players), after.prompt.detail, *lines]
    return lines
