"""What is read off the page after each random gesture, and what must hold of it."""

import json
from functools import cache
from typing import NamedTuple

from escoba.engine.notation import format_cards
from escoba.storage.schema import MATCHES

_STATES = ("menu", "your-turn", "waiting", "round-over", "match-over")
# A save may lose plays, or go, only when a control with one of these words in its action was pressed.
_TAKES_PLAYS_BACK = ("undo", "restart", "delete")

# Runs before the page. Seeds the deals, and notes which controls the browser really pressed.
WATCH = """(seed) => {
  let state = seed + 7919 * (sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1);
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (const at of bytes.keys()) bytes[at] = (state = Math.imul(state, 1664525) + 1013904223) >>> 24;
    return array;
  };
  window.pressedActions = [];
  addEventListener("click", ({target}) => {
    const control = target.closest?.("[data-action]");
    if (control) pressedActions.push(control.dataset.action);
  }, true);
}"""
LOOK = """async () => {
  // The guide goes once it has taken its entry out of the history.
  while (document.querySelector(".guide:not([open])")) await new Promise(requestAnimationFrame);
  // Until the page has had its turn to follow a change of address.
  for (let hash; hash !== location.hash; ) {
    hash = location.hash;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }
  const dialog = document.querySelector("dialog[open]");
  const codes = (selector) => [...document.querySelectorAll(selector)].map((card) => card.dataset.card);
  const controls = [...(dialog ?? document).querySelectorAll("[data-action], [data-card]")]
    .filter((control) => !control.disabled && control.checkVisibility({visibilityProperty: true}))
    .map(({dataset: {action, value, card}}) => [action ?? "card", (action ? value : card) ?? ""]);
  return {
    state: document.documentElement.dataset.state,
    route: location.hash.slice(1),
    has_dialog: Boolean(dialog),
    controls,
    hand: codes("[data-zone=hand] button"),
    table: codes("[data-zone=table] button"),
    selected: codes("[data-card][aria-pressed=true]"),
    pressed: pressedActions.splice(0),
    storage: {...localStorage},
  };
}"""


@cache
def _game(text):
    return MATCHES.read(json.loads(text))


def plays(game):
    return [move for position in game.match.rounds for move in position.moves]


class Sight(NamedTuple):
    state: str
    route: str
    has_dialog: bool
    controls: list  # each an action and its value, or "card" and its code
    hand: list
    table: list
    selected: list
    pressed: list  # the actions pressed since the last look
    storage: dict

    @property
    def games(self):
        """Every saved match, replayed."""
        return {key: _game(text) for key, text in self.storage.items() if key.startswith("escoba:match:")}

    @property
    def current(self):
        pointer = self.storage.get("escoba:current")
        return pointer and self.games.get(f"escoba:{json.loads(pointer)['key']}")

    @property
    def can_play(self):
        return self.state == "your-turn" and not self.has_dialog

    def offers(self, action):
        return any(action == offered for offered, _ in self.controls)


def check_screen(sight):
    assert sight.state in _STATES
    assert sight.controls, "There is nothing to press"
    if sight.route != "play" or sight.state in ("menu", "waiting"):
        return
    assert sight.current, "The match on the table is not saved"
    match = sight.current.match
    assert (sight.state == "your-turn") == (match.to_play in sight.current.players.people), (
        "The turn is not saved"
    )
    if sight.state == "your-turn":
        saved = [
            sorted(format_cards(place)) for place in (match.round.hands[match.to_play], match.round.table)
        ]
        shown = [sorted(sight.hand), sorted(sight.table)]
        assert shown == saved, f"The page shows {shown}, but the save holds {saved}"


def check_saves(before, after):
    assert not any("set-aside" in key for key in after.storage), "The page could not read its own save"
    games = after.games
    if any(word in action for action in after.pressed for word in _TAKES_PLAYS_BACK):
        return
    for key, game in before.games.items():
        if game.has_begun:
            assert key in games, f"{key} is gone"
            assert plays(games[key])[: len(plays(game))] == plays(game), f"{key} lost plays"
