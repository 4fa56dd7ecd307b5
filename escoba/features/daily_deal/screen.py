"""A day's page: the way to its round, then the result; and the standings."""

from contextlib import suppress
from datetime import date, timedelta

from escoba._language import _
from escoba.app.screen import Context, Screen
from escoba.app.sending import Sender
from escoba.features.daily_deal.costly_play import CostlyPlayDialog
from escoba.features.daily_deal.open_day import ROUTE, OpenDay, day_route, table_route
from escoba.features.daily_deal.paste_dialog import PasteDialog
from escoba.features.daily_deal.standings import RemoveResultDialog, standings, week_standings
from escoba.features.daily_deal.table import DealTable
from escoba.features.daily_deal.texts import level_of, lost_text, share_text
from escoba.features.daily_deal.week import week_of
from escoba.game.daily_deal import OWN_PLAYS, opponent_on
from escoba.game.deal_day import Judgement, Signature, friends_name
from escoba.game.game import Game
from escoba.game.regulars import REGULARS
from escoba.storage.schema import DAILY_DEALS, SIGNATURE
from escoba.ui.actions import on, on_typing
from escoba.ui.cards import card_back, play_chips
from escoba.ui.describe import level_name
from escoba.ui.nodes import Node, h
from escoba.ui.portraits import portrait
from escoba.ui.regulars.introductions import introduction
from escoba.ui.timing import Due
from escoba.ui.widgets import button, control, details, main_button, text_field
from escoba.ui.words import day_phrase, signed


def _figure(title: str, figure: str) -> Node:
    return h("div", h("dt", title), h("dd", figure))


class DayScreen(Screen):
    parents = ("", "train")
    is_form = True

    def __init__(self, context: Context, opened: OpenDay) -> None:
        super().__init__(context)
        self._turn_to(opened)

    def _turn_to(self, opened: OpenDay) -> None:
        self._opened, self._day, self._sender = opened, opened.day, Sender(self.context.device)
        self._eve = OpenDay(self.context, max(self._day, date.min + timedelta(1)) - timedelta(1))
        self.route = day_route(self.context, self._day)
        self._list_days()

    def _list_days(self) -> None:
        # Not at each drawing, since it looks at every key in the storage.
        self._days = self.context.saves[DAILY_DEALS].names()

    def refresh(self) -> bool:
        """Today's page stays today's when midnight passes."""
        today = self.context.device.today()
        if is_stale := self.route == ROUTE and self._day != today:
            self._turn_to(OpenDay(self.context, today))
        self.route = day_route(self.context, self._day)
        return is_stale

    def due(self) -> Due:
        return None if self._opened.kept.margin is None else self._opened.judging()

    def view(self) -> Node:
        kept, context = self._opened.kept, self.context
        header = h("header", button(_("Back"), on(context.back)), h("h1", _("Daily deal")))
        own = self._invitation() if kept.game is None or kept.margin is None else self._result(kept.game)
        plays = self._costliest(kept.game, kept.judged) if kept.game and kept.judged else None
        week = self._week()
        others = h("div.deal-column", self._standings(), week, plays)
        is_inviting = kept.margin is None and week is None
        scroller = h(
            "div.scroller",
            h("section.paper.deal-own", self._calendar(), *own),
            others,
            key=str(self._day),
            data_inviting=is_inviting,
        )
        return h("main.sheet-screen.daily-deal", header, scroller, h("footer", *self._ways_on()))

    def _calendar(self) -> Node:
        """It leads through the days that have anything saved, and today."""
        days = {*self._days, str(self.context.device.today())}

        def step(sign: str, label: str, day: str | None) -> Node:
            action = on(self.turn_to, str(day))
            return button(sign, action, aria_label=label, title=label, disabled=day is None)

        earlier = max((day for day in days if day < str(self._day)), default=None)
        later = min((day for day in days if day > str(self._day)), default=None)
        title = h("h2", str(day_phrase(self._day)))
        if not (earlier or later):
            return h("div.deal-day", title)
        back, forth = step("\u2039", _("Earlier day"), earlier), step("\u203a", _("Later day"), later)
        return h("div.deal-day", back, title, forth)

    def _invitation(self) -> list[Node | None]:
        level, today = opponent_on(self._day), self.context.device.today()
        rival = REGULARS[level]
        if self._opened.kept.game:
            news = _("Your round is waiting where you left it.")
        elif self._day == today:
            news = _("Your first try counts, with no Undo and no Hint.")
        else:
            news = (
                _("You did not play that day.")
                if self._day < today
                else _("That day has not begun here yet.")
            )
        who = h("p", h("b", rival.name, " · ", level_name(level)), " ", h("small", introduction(level).style))
        hand = h("div.deal-hand", *(card_back() for _card in range(3)), aria_hidden="true")
        return [
            h("div.deal-table", portrait(rival.portrait), who, hand),
            h("p", _("One round, with the same cards and the same rival for everyone. Classic rules.")),
            h("p", h("b", news)),
            self._unfinished_eve(),
        ]

    def _unfinished_eve(self) -> Node | None:
        eve = self._eve
        if not eve.kept.is_unfinished:
            return None
        label = _("Finish the round of {day}").format(day=day_phrase(eve.day))
        return button(label, on(self.finish_earlier))

    def _result(self, game: Game) -> list[Node | None]:
        kept, rival, name = (
            self._opened.kept,
            REGULARS[opponent_on(self._day)],
            self.context.saves[SIGNATURE].get().name,
        )
        margin, result = kept.margin or 0, kept.own_result(name)
        if margin:
            text = _("You beat {rival}, {score}") if margin > 0 else _("You lost to {rival}, {score}")
        else:
            text = _("You drew with {rival}, {score}")
        score = game.players.in_order(game.match.totals).replace(" ", "\N{NO-BREAK SPACE}")
        headline = text.format(rival=rival.name, score=score)
        face = portrait(rival.portrait, "rueful" if margin > 0 else "pleased" if margin else "calm")
        lost = _figure(_("Points lost"), lost_text(result.lost) if result else "…")
        figures = h("dl.deal-figures", _figure(_("Margin"), signed(margin)), lost)
        parts: list[Node | None] = [h("div.deal-rival", face, h("h3", headline)), figures]
        if result is None:
            done = len(self._opened.marks)
            return [*parts, h("progress", max=OWN_PLAYS, value=done, aria_label=_("Plays judged"))]
        level = level_of(result.lost)
        like = _("In this round you played like {name} ({level}).")
        field = text_field(name, on_typing(self.name), maxlength=60)
        return [
            *parts,
            h("p", like.format(name=REGULARS[level].name, level=level_name(level))),
            h(
                "small",
                _("Points lost are what your plays gave up against the best ones. Luck does not count."),
            ),
            details(
                h("label.deal-field", _("Your name (optional)"), field),
                h("p.share-text", self._message()),
                label=_("Sign your message"),
            ),
            self._unfinished_eve(),
        ]

    def _message(self) -> str:
        result = self._opened.kept.own_result(self.context.saves[SIGNATURE].get().name)
        return share_text(self._day, result, self.context.device.address) if result else ""

    def _costliest(self, game: Game, judgement: Judgement) -> Node:
        def row(place: int, lost: int) -> Node:
            play = h("span.title", play_chips(game.match.round.moves[place]))
            cost = h("b.status", signed(-lost / 10, 1))
            return h("li", control("button.row", on(self.look, game, place), play, " ", cost))

        rows = [row(*play) for play in judgement.costly]
        listing = h("ol.rows", *rows) if rows else h("p", _("No play was clearly wrong."))
        return h("section.paper", h("h2", _("Your costliest plays")), listing)

    def _standings(self) -> Node:
        kept = self._opened.kept
        add = button(_("Add friends' results"), on(self.add_results))
        if not kept.friends:
            lead = h("p", _("Copy your friends' results from your chat, and see who did best."))
            return h("section.paper", h("h2", _("Standings")), lead, add)
        return h(
            "section.paper",
            h("h2", _("Standings")),
            standings(kept),
            h("div.actions", add, button(_("Remove one"), on(self.remove_result))),
            h("small", _("Results are taken on trust: the game cannot check them.")),
        )

    def _week(self) -> Node | None:
        """Once any of its days has a friend's result."""
        deals = self.context.saves[DAILY_DEALS]
        days = tuple(filter(None, (deals.find(str(day)) for day in week_of(self._day))))
        return week_standings(days) if any(kept.friends for kept in days) else None

    def _ways_on(self) -> list[Node | None]:
        kept, today = self._opened.kept, self.context.device.today()
        if kept.is_unfinished or (kept.game is None and self._day == today):
            return [main_button(_("Continue") if kept.game else _("Play the round"), on(self.begin))]
        again = button(_("Play for practice"), on(self.practise)) if kept.game or self._day < today else None
        if kept.game is None:
            return [again, main_button(_("Today's round"), on(self.turn_to, str(today)))]
        send, is_waiting = on(self.send), kept.judged is None
        share = button(_("Share or copy"), send, look="primary", data_first=True, disabled=is_waiting)
        by_hand = h("p.share-text", self._message()) if self._sender.outcome == "failed" else None
        return [by_hand, self._sender.view(), again, share]

    def begin(self) -> None:
        self.context.go(table_route(self._day))

    def finish_earlier(self) -> None:
        self.context.go(table_route(self._eve.day))

    def practise(self) -> None:
        self.context.show(_table(self.context, self._opened, counts=False))

    def turn_to(self, day: str) -> None:
        self.context.go(f"{ROUTE}/{day}")

    def name(self, text: str) -> None:
        self.context.saves[SIGNATURE].put(Signature(friends_name(text)))

    def send(self) -> None:
        self._sender.send(self._message())

    def look(self, game: Game, place: int) -> None:
        self.context.show(CostlyPlayDialog(self.context, game, place))

    def add_results(self) -> None:
        self.context.show(PasteDialog(self.context, self._list_days))

    def remove_result(self) -> None:
        self.context.show(RemoveResultDialog(self.context, self._opened))


def _table(context: Context, opened: OpenDay, *, counts: bool) -> Screen:
    return DealTable(context, opened, lambda: DayScreen(context, opened), counts=counts)


def open(context: Context, path: str) -> Screen:
    """`daily-deal` is today's page, `daily-deal/DAY` any day's, and `daily-deal/DAY/play` its first try."""
    day = today = context.device.today()
    named, _slash, rest = path.partition("/")[2].partition("/")
    with suppress(ValueError):
        day = date.fromisoformat(named)
    opened = OpenDay(context, day)
    if rest == "play" and opened.kept.margin is None:
        # A first try begins only on its own day, but may be finished on any.
        if opened.kept.game or day == today:
            return _table(context, opened, counts=True)
        opened = OpenDay(context, today)
    return DayScreen(context, opened)
