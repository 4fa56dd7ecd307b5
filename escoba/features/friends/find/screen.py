"""Find an opponent: the offer, and then the wait."""

from escoba._language import _, ngettext
from escoba.app.match.new_match import next_on_the_ladder, start
from escoba.app.pickers.table_picture import Chair, placed, table_picture
from escoba.app.screen import Context, Screen, date_now
from escoba.engine.rules import CLASSIC, RULE_SETS
from escoba.features.friends import troubles
from escoba.features.friends.find.lookout import lookout_of
from escoba.features.friends.parts import relay_statuses, sheet, waiting_dots
from escoba.features.friends.privacy import Exposure, privacy_line, usual_exposure
from escoba.game.game import drawn_game
from escoba.game.players import against
from escoba.online.find.search import Search
from escoba.storage.schema import PROFILE
from escoba.ui.actions import on
from escoba.ui.describe import rules_name, rules_text
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, choice, main_button

_BASES = ("classic", "setenta")


def _nobody_text(search: Search) -> str:
    if search.do_clocks_differ:
        return _("Someone is looking, but their clock and yours disagree. Check the date and time.")
    if not (search.has_listened and search.is_count_whole):
        return _("Seeing who is there…")
    if search.pairing.has_anyone_declined:
        return _("Nobody else is free to play just now.")
    return _("Nobody else is looking just now.")


def _count_text(search: Search | None) -> str:
    if search is None or not (search.transport.is_online or search.transport.is_cut_off):
        return _("Connecting…")
    if search.is_clock_wrong:
        return _(troubles.WRONG_CLOCK)
    if search.transport.is_cut_off or search.is_refused:
        return _("The servers cannot be reached just now. The game keeps trying.")
    count = len(search.pairing.others)
    if not count:
        return _nobody_text(search)
    if search.is_count_whole:
        text = ngettext("{count} other person is looking.", "{count} other people are looking.", count)
    else:
        text = ngettext(
            "At least {count} other person is looking.", "At least {count} other people are looking.", count
        )
    asked = "" if search.pairing.is_anyone_ready else _("Waiting for an answer…")
    return f"{text.format(count=count)} {asked}".rstrip()


class FindScreen(Screen):
    route = "find"
    parents = ("", "friends")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._lookout, usual = lookout_of(context), context.saves.options.rules.base
        self._rules = self._lookout.rules or (RULE_SETS[usual] if usual in _BASES else CLASSIC)

    @property
    def is_live(self) -> bool:
        return self._lookout.rules is not None

    def enter(self) -> None:
        self._lookout.come_back()

    def close(self) -> None:
        if self._lookout.rules and not self._lookout.is_away:
            self._lookout.stop()

    def rules(self, base: str) -> None:
        self._rules = RULE_SETS[base]

    def find(self) -> None:
        if self.context.saves[PROFILE].get().in_use:
            self._lookout.start(self._rules)
        else:
            self.context.complaint = troubles.NO_RELAY_TO_LOOK_ON

    def cancel(self) -> None:
        self._lookout.stop()

    def play_computer(self) -> None:
        """A match that is under way goes on."""
        context, game = self.context, self.context.saves.matches.current
        self._lookout.step_away()
        if game and not game.is_finished and not game.players.is_shared:
            context.go("play")
        else:
            players = against(next_on_the_ladder(context.saves) or context.saves.options.level, 2)
            start(context, drawn_game(self._rules, players, context.device.seed(), date_now(context)))

    def view(self) -> Node:
        return self._waiting_view() if self._lookout.rules else self._offer_view()

    def _picture(self, *on_cloth: Node | None) -> Node:
        """Both are faceless, since the game gives each a nickname and a portrait when they meet."""
        own = Chair(_("You"), notes=(_("with a nickname"),), is_awaited=True)
        return table_picture(placed([own, Chair(_("A stranger"), is_awaited=True)]), *on_cloth)

    def _exposure(self) -> Exposure:
        return usual_exposure(self.context)._replace(is_sealed=True, meets_strangers=True)

    def _offer_view(self) -> Node:
        context, names = self.context, {base: rules_name(base) for base in _BASES}
        picture = self._picture(
            h("p", h("b", _("Play one match against another person who is looking too."))),
            h(
                "p",
                _("To {target} points, with two minutes for each play.").format(target=self._rules.target),
            ),
        )
        rules = h(
            "section.paper", choice(_("Rules"), lambda base: on(self.rules, base), names, [self._rules.base])
        )
        foot = privacy_line(context, self._exposure), main_button(_("Look for someone"), on(self.find))
        return sheet(context, _("Find an opponent"), picture, [rules], *foot, name="find")

    def _waiting_view(self) -> Node:
        context, search = self.context, self._lookout.search
        is_alone = search and search.has_listened and not search.pairing.others
        picture = self._picture(
            h("h2", _("Looking for someone…")),
            waiting_dots(),
            h("p", _count_text(search), role="status"),
            button(_("Invite a friend instead"), on(context.go, "friends/new")) if is_alone else None,
        )
        meanwhile = h(
            "section.paper.room-facts",
            h("p", f"{rules_text(self._rules)}. ", _("You will be asked when someone turns up.")),
            relay_statuses(search.transport) if search else None,
        )
        foot = (
            button(_("Stop looking"), on(self.cancel), data_first=True),
            button(_("Play the computer while you wait"), on(self.play_computer), look="primary"),
        )
        return sheet(context, _("Find an opponent"), picture, [meanwhile], *foot, name="looking")


def open(context: Context, path: str) -> Screen:
    """Only a button opens `find-again`, so no link can start a search."""
    kind, _slash, base = path.partition("/")
    if kind == "find-again" and base in _BASES:
        lookout_of(context).start(RULE_SETS[base])
    return FindScreen(context)
