"""Keeps a search going on any screen, and takes the player to the room once somebody agrees."""

from weakref import WeakKeyDictionary

from escoba._language import N_, _
from escoba.app.screen import Context, Dialog, date_now, link
from escoba.engine.rules import Rules
from escoba.features.friends import troubles
from escoba.features.friends.room_screen import room_screen
from escoba.online.find.pairing import BUSY, GONE, OFFER
from escoba.online.find.search import Search
from escoba.online.nostr.events import News, Nostr
from escoba.storage.saved_room import SavedRoom
from escoba.storage.schema import PROFILE
from escoba.ui.actions import on
from escoba.ui.nodes import Node, h
from escoba.ui.notice import Notice
from escoba.ui.widgets import button

# In seconds. The partner may have missed the yes, and ask again.
_LINGER = 8
# Away from its screen, a search may have been forgotten.
_LONGEST_AWAY = 20 * 60
_GAVE_UP = Notice("find-over", N_("The game has stopped looking for an opponent."))


class Lookout:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.rules: Rules | None = None  # from the tap until it stops or finds somebody
        self.search: Search | None = None  # once the library is there
        self._nostr: Nostr | None = None
        self._away_since: int | None = None
        self._met_at = 0
        self._declined: set[str] = set()
        self._look: object = None

    @property
    def others(self) -> list[str]:
        return self.search.pairing.others if self.search and self.rules else []

    def start(self, rules: Rules) -> None:
        """Each search has a key of its own."""
        context = self._context
        self.stop()
        self.rules = rules

        def begin(nostr: Nostr | None) -> None:
            if self.rules != rules or self.search:
                return
            if nostr is None:
                self.stop()
                context.complaint = troubles.NOT_LOADED
                return
            own = self._nostr = nostr.another()
            relays = context.saves[PROFILE].get().in_use
            self.search = Search(own, relays, rules, context.device.seed(), self._now)
            self._share_keys(self.search)
            own.listen(lambda batch: self._hear(batch, nostr))
            self.search.keep_up()

        context.device.load_nostr(begin)

    def stop(self) -> None:
        if self.search and self._nostr:
            self.search.close()
            self._nostr.listen(None)
        self.rules = self.search = self._away_since = self._context.errand = None

    def step_away(self) -> None:
        """It goes on looking, but asks the player before it agrees to anything."""
        self._away_since, self._declined = self._now(), set()
        stop = (N_("Stop looking"), on(self.stop))
        self._context.errand = Notice("looking", N_("Still looking for an opponent"), (stop,))

    def come_back(self) -> None:
        self._away_since = self._context.errand = None

    def decline(self) -> None:
        if self.search:
            self._declined = set(self.others)
            self.search.pairing.decline()

    @property
    def is_away(self) -> bool:
        return self._away_since is not None

    def _share_keys(self, search: Search) -> None:
        """With other tabs, whose many searches may have pushed this one's key out."""
        profile = self._context.saves[PROFILE]
        if search.own_key not in profile.get().search_keys:
            profile.update(lambda saved: saved.with_search_key(search.own_key))
        search.other_tabs = profile.get().search_keys

    def _hear(self, batch: list[News], nostr: Nostr) -> bool:
        context, search, is_hidden = self._context, self.search, self._context.device.is_hidden
        assert search is not None
        search.pairing.standing = GONE if is_hidden else BUSY if self.is_away else OFFER
        self._share_keys(search)
        search.hear(batch, is_hidden=is_hidden)
        if not self.rules:
            if abs(self._now() - self._met_at) >= _LINGER:
                self.stop()
            return False
        if search.pairing.partner:
            self._meet(search, nostr)
            return True
        if context.errand is None and self.is_away:
            self.stop()  # the player has gone to a room
            return False
        if self._away_since is not None and abs(self._now() - self._away_since) >= _LONGEST_AWAY:
            self.stop()
            context.complaint = _GAVE_UP
            context.refresh()
            return True
        return self._show_changes(search)

    def _show_changes(self, search: Search) -> bool:
        context, others, transport = self._context, set(self.others), search.transport
        if self.is_away and others and not (context.has_dialog or self._declined & others):
            context.show(FoundQuestion(context, self))
        counted = len(others), search.is_count_whole, search.pairing.is_anyone_ready, search.has_listened
        statuses = [relay.status for relay in transport.relays.values()]
        hindrances = search.is_refused, search.do_clocks_differ, search.pairing.has_anyone_declined
        look = (bool(others), context.has_dialog) if self.is_away else (counted, statuses, hindrances)
        before, self._look = self._look, look
        if look != before and self.is_away and not others:
            context.refresh()
        return look != before

    def _meet(self, search: Search, nostr: Nostr) -> None:
        context, self.rules, self._met_at = self._context, None, self._now()
        saved = SavedRoom(
            search.invitation(), search.private_key, "", date_now(context), stranger=search.pairing.partner
        )
        context.show(room_screen(context, saved, nostr))

    def _now(self) -> int:
        return int(self._context.device.now().timestamp())


class FoundQuestion(Dialog):
    def __init__(self, context: Context, lookout: Lookout) -> None:
        super().__init__(context)
        self._lookout = lookout

    @property
    def is_stale(self) -> bool:
        return not self._lookout.others

    def close(self) -> None:
        """Back and Escape mean "Not now" too."""
        self._lookout.decline()
        super().close()

    def view(self) -> list[Node]:
        text = _("A person is looking for an opponent too. Your match with the computer will be kept.")
        return self.frame(
            _("Someone has turned up"),
            [h("p", text)],
            button(_("Stop looking"), on(self._lookout.stop)),
            button(_("Not now"), on(self.close)),
            button(_("Play them"), link(self.context, "find"), look="primary", data_first=True),
        )


# One for each tab. It outlives every screen, and the session knows no feature, so it is kept here.
_LOOKOUTS: "WeakKeyDictionary[Context, Lookout]" = WeakKeyDictionary()


def lookout_of(context: Context) -> Lookout:
    if context not in _LOOKOUTS:
        _LOOKOUTS[context] = Lookout(context)
    return _LOOKOUTS[context]
