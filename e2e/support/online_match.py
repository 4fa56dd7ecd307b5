"""Playing a room's match in several browsers."""

import json

from e2e.support.relays import leader_among
from escoba.storage.schema import MATCHES


def history(player):
    games = (MATCHES.read(json.loads(text)) for key, text in player.storage().items() if ":match:" in key)
    return [game for game in games if game.players.is_online]


def await_state(player, *states):
    player.page.wait_for_function(
        "states => states.includes(document.documentElement.dataset.state)", arg=states
    )
    return player.state


def in_order_of_play(*players):
    first = players.index(leader_among(players))
    return players[first:] + players[:first]


def play_on(players, start, end=None, loser=None):
    """The leader comes first, and plays are numbered through the match. Stops before `end`, or at its end."""
    play = start
    while play != end:
        if play % 36 == 0 and play > start:
            states = {await_state(player, "round-over", "match-over") for player in players}
            if states == {"match-over"}:
                return
            for player in players:
                player.tap("next-round")
        player = players[sum(divmod(play, 36)) % len(players)]
        await_state(player, "your-turn")
        player.rush(player.some_move(min if player is loser else max))
        play += 1


def assert_same_result(players):
    for player in players:
        await_state(player, "match-over")
        player.tap("score")
        player.page.wait_for_selector("dialog .looking-back [data-action=review]:enabled")
        player.tap("close")
    games = [game for player in players for game in history(player)]
    assert sorted(game.players.here for game in games) == list(range(len(players)))
    assert len({game.match for game in games}) == 1
    assert games[0].match.winner is not None
    return games[0].match
