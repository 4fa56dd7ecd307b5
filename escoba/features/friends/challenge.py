"""What a Same deals link opens: a friend's result, and their deals to play."""

from escoba._language import _
from escoba.app.match.new_match import open_match, start
from escoba.app.match.seat_portraits import seat_portraits
from escoba.app.pickers.table_picture import placed, seated, table_picture
from escoba.app.screen import Context, Screen, date_now, link
from escoba.features.friends.parts import folded_rules, sheet
from escoba.features.friends.same_deals import comparison
from escoba.online.codes import ROUTE, Code
from escoba.online.same_deals import (
    parse_deals,
    result_of,
    results_of_friends,
    rival_name,
    totals_of,
    with_reply,
)
from escoba.ui.actions import on
from escoba.ui.describe import table_text
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import main_button


class ChallengeScreen(Screen):
    parents = ("", "friends")

    def __init__(self, context: Context, code: Code) -> None:
        super().__init__(context)
        self.route = ROUTE + code.text
        self._deals = parse_deals(code, date_now(context))
        self.game, self.has_same_bots = self._deals.game, self._deals.has_same_bots
        self._senders_key = self._find_senders_match()
        # Of the match in which this player has already met these deals.
        self._own_key = self._senders_key or context.saves.matches.with_seed(self.game.seed)

    def enter(self) -> None:
        """A friend's result is kept with one's own match."""
        saves, key = self.context.saves, self._own_key
        own = saves.matches.find(key) if key and not self._senders_key else None
        if key and own and own.match.players == self.game.match.players:
            kept = with_reply(own, self._deals.rival)
            if kept is not own:
                saves.matches.put(kept, key)

    def _find_senders_match(self) -> str | None:
        """If the link is this player's own."""
        saves, (game, rival, _same, played) = self.context.saves, self._deals
        keys = (
            [key for key in saves.matches.names() if played in key]
            if played
            else [saves.matches.with_seed(game.seed)]
        )
        for key in keys:
            own = saves.matches.find(key) if key else None
            is_same = own and own.seed == game.seed and own.match.points == rival.points
            if own and is_same and (played or (result_of(own) == rival != own.rival)):
                return key
        return None

    def play_deals(self) -> None:
        start(self.context, self.game)

    def view(self) -> Node:
        paper, way_on = self._parts()
        players = self.game.players
        chairs = [seated(players, *one) for one in enumerate(seat_portraits(self.context, players))]
        picture = table_picture(placed(chairs, players.people[0]))
        return sheet(self.context, _("Same deals"), picture, [paper], way_on, name="same-deals")

    def _parts(self) -> tuple[Node, Node | None]:
        """The screen's paper, and its way on."""
        game, key, saves = self.game, self._own_key, self.context.saves
        own, rival = saves.matches.find(key) if key else None, self._deals.rival
        if own and self._senders_key:
            text = _("Send it to a friend. They play the same cards, and send their result back.")
            paper = h("section.paper", h("h2", _("This is your own link")), h("p", text))
            label = _("Compare results") if results_of_friends(own) else _("Send the link")
            return paper, main_button(label, link(self.context, f"same-deals/{key}"))
        changed = _("You two have different versions of the game, so the computer may play differently.")
        note = None if self.has_same_bots else h("small", changed)
        if own and own.is_finished and own.match.players == game.match.players:
            heading = h("h2", _("You have both played these deals"))
            kept = h("small", _("The comparison is kept with your match, in History."))
            back = main_button(_("Send your result back"), link(self.context, f"same-deals/{key}"))
            paper = h("section.paper", heading, *comparison(own, rival), note, kept)
            return paper, back if own.rival == rival else None
        result = _("{name} finished {score}. Can you do better with the same cards?")
        score = game.players.in_order(totals_of(rival.points))
        leaves_a_match = saves.matches.current and saves.matches.current.is_under_way and not own
        paper = h(
            "section.paper",
            h("h2", _("A challenge")),
            h("p", result.format(name=rival_name(rival), score=score)),
            h("p", f"{table_text(game.match.rules, game.players)}."),
            note,
            h("small", _("The match under way stays in History.")) if leaves_a_match else None,
            folded_rules(game.match.players, game.match.rules, is_offer=True),
        )
        if own and key:
            return paper, main_button(_("Resume"), on(open_match, self.context, key))
        return paper, main_button(_("Play these deals"), on(self.play_deals))
