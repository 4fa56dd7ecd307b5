"""A tournament under way. Its three pages are a round's tables, the standings and the players."""

from escoba._language import N_, _
from escoba.app.screen import Context, Screen, link
from escoba.features.scorekeeper.pad_screen import HOME, TOURNAMENT
from escoba.features.scorekeeper.tournament.earlier import EarlierDialog
from escoba.features.scorekeeper.tournament.open_tournament import NEW, OpenTournament
from escoba.features.scorekeeper.tournament.people import ArrivalDialog, EntrantDialog, people_page
from escoba.features.scorekeeper.tournament.questions import EndQuestion, RedrawQuestion, can_redraw
from escoba.features.scorekeeper.tournament.results import PointsDialog
from escoba.features.scorekeeper.tournament.sharing import ShareStandingsDialog, caption
from escoba.features.scorekeeper.tournament.standings import headline, standings_page
from escoba.features.scorekeeper.tournament.tables import round_page
from escoba.features.scorekeeper.tournament.texts import round_title
from escoba.game.scorekeeping.tournament import changes
from escoba.game.scorekeeping.tournament.facts import KNOCKOUT
from escoba.ui.actions import Action, on
from escoba.ui.nodes import Node, h
from escoba.ui.widgets import button, choice, main_button, translated

ROUND, STANDINGS, PEOPLE = "round", "standings", "people"
_PAGES = {ROUND: N_("Tables"), STANDINGS: N_("Standings"), PEOPLE: N_("Players")}


class TournamentScreen(Screen):
    parents = ("", HOME)

    def __init__(self, context: Context, opened: OpenTournament, route: str, page: str, number: int) -> None:
        """With no page or round, it shows where the tournament has got to."""
        super().__init__(context)
        self.opened, self.route = opened, route
        self._page = page if page in _PAGES else STANDINGS if opened.schedule.is_over else ROUND
        self._wanted = number or opened.schedule.current_round

    @property
    def _number(self) -> int:
        return min(self._wanted, len(self.opened.schedule.rounds))

    @property
    def is_live(self) -> bool:
        return not self.opened.schedule.is_over

    def refresh(self) -> bool:
        if is_deleted := self.opened.is_deleted:
            self.context.close_dialogs()
            self.context.replace(TOURNAMENT)
        return is_deleted

    def advice(self) -> str:
        schedule = self.opened.schedule
        return round_title(schedule, self._number) if self._page == ROUND else headline(self.opened)

    def page(self, page: str) -> None:
        self._page = page
        self.route = f"{self.opened.route}/{page}" + f"/{self._number}" * (page == ROUND)

    def show_round(self, number: int) -> None:
        self._wanted = number
        self.page(ROUND)

    def draw_round(self, number: int) -> None:
        opened = self.opened
        # Another tab may have drawn it already.
        if opened.schedule.can_draw and number > len(opened.schedule.rounds):
            opened.save(changes.with_round(opened.tournament, number, opened.now))
        self.show_round(number)

    def result(self, number: int) -> None:
        was_over = self.opened.schedule.is_over

        def done() -> None:
            self.context.close_dialogs()
            if self.opened.schedule.is_over and not was_over:
                self.page(STANDINGS)

        for table in self.opened.schedule.rounds[self._number - 1]:
            if table.number == number and table.is_ready:
                self.context.show(PointsDialog(self.context, self.opened, table, done))

    def next_result(self, number: int) -> None:
        self.result(number)

    def redraw(self) -> None:
        self.context.show(RedrawQuestion(self.context, self.opened))

    def entrant(self, key: str) -> None:
        self.context.show(EntrantDialog(self.context, self.opened, key))

    def arrival(self) -> None:
        self.context.show(ArrivalDialog(self.context, self.opened))

    def share(self) -> None:
        self.context.show(ShareStandingsDialog(self.context, self.opened))

    def end_early(self) -> None:
        self.context.show(EndQuestion(self.context, self.opened))

    def carry_on(self) -> None:
        self.opened.save(changes.with_ending(self.opened.tournament, self.opened.now, is_early=False))
        self.show_round(self.opened.schedule.current_round)

    def tournaments(self) -> None:
        self.context.show(EarlierDialog(self.context))

    def new_tournament(self) -> None:
        self.context.go(NEW)

    def view(self) -> Node:
        body, ways = {ROUND: self._round, STANDINGS: self._standings, PEOPLE: self._people}[self._page]()
        pages = choice(
            _("Tournament"), lambda one: on(self.page, one), translated(_PAGES), [self._page], "pages"
        )
        back, others = (
            button(_("Back"), link(self.context, HOME)),
            button(_("New or earlier"), on(self.tournaments)),
        )
        sheet = h("section.paper", pages, h("p.tourney-caption", caption(self.context, self.opened)), *body)
        return h(
            "main.sheet-screen.scorekeeper.tourney",
            h("header", back, h("h1", _("Tournament")), others),
            # The key takes each page back to its top, and shows the champion when there comes to be one.
            h("div.scroller", sheet, key=f"{self._page}/{self._number}/{self.is_live}"),
            h("footer", *ways),
            data_page=self._page,
        )

    def _step(self, sign: str, label: str, number: int) -> Node:
        is_there = 0 < number <= len(self.opened.schedule.rounds)
        return button(sign, on(self.show_round, number), aria_label=label, disabled=not is_there)

    def _round(self) -> tuple[list[Node | None], list[Node | None]]:
        schedule, number = self.opened.schedule, self._number
        steps = h(
            "div.tourney-steps",
            self._step("\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}", _("The round before"), number - 1),
            h("h2", round_title(schedule, number)),
            self._step("\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}", _("The round after"), number + 1),
        )
        is_last = number == len(schedule.rounds)
        is_waiting = any(table.is_open for table in schedule.rounds[-1])
        more = [
            *[button(_("Draw this round again"), on(self.redraw))] * (is_last and can_redraw(self.opened)),
            *[button(_("Next round, without waiting"), on(self.draw_round, number + 1))]
            * (is_last and is_waiting and schedule.can_draw),
        ]
        tables = round_page(self.opened, number, lambda table: on(self.result, table))
        return [steps, *tables, h("div.actions", *more) if more else None], [main_button(*self._way_on())]

    def _way_on(self) -> tuple[str, Action]:
        schedule, number = self.opened.schedule, self._number
        if schedule.is_over:
            return _("See who has won"), on(self.page, STANDINGS)
        if waiting := [table.number for table in schedule.open_tables if table.round == number]:
            return _("Result of table {number}").format(number=waiting[0]), on(self.next_result, waiting[0])
        if schedule.can_draw and number == len(schedule.rounds):
            return _("Next round"), on(self.draw_round, number + 1)
        due = schedule.open_tables[0].round if schedule.open_tables else len(schedule.rounds)
        return _("Go to: {round}").format(round=round_title(schedule, due)), on(self.show_round, due)

    def _standings(self) -> tuple[list[Node | None], list[Node | None]]:
        schedule, more = self.opened.schedule, None
        if schedule.tournament.ending.is_early:
            more = button(_("Carry on playing"), on(self.carry_on))
        elif schedule.system != KNOCKOUT and schedule.have_played and not schedule.is_over:
            more = button(_("End the tournament here"), on(self.end_early))
        again = button(_("New tournament"), on(self.new_tournament)) if schedule.is_over else None
        body = [*standings_page(self.opened), h("div.actions", more) if more else None]
        return body, [again, main_button(_("Share or print"), on(self.share))]

    def _people(self) -> tuple[list[Node | None], list[Node | None]]:
        body = people_page(self.opened, lambda key: on(self.entrant, key))
        return body, [main_button(_("Someone arrives late"), on(self.arrival))]
