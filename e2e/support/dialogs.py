"""A way to each dialog of the game. They are found with no browser, by pressing buttons."""

import json
import time
from dataclasses import replace
from datetime import timedelta
from importlib import import_module
from pkgutil import walk_packages
from typing import NamedTuple

import escoba
from escoba.app.screen import Dialog
from escoba.engine.record import parse_record
from escoba.game.players import Players, Seat
from escoba.game.record import format_game
from escoba.game.setups.setup import Setup
from escoba.game.studies import own_study
from escoba.online.position_link import position_route
from escoba.storage.schema import OWN_STUDIES
from tests.support.daily_deals import having_played
from tests.support.devices import TODAY, MemoryStorage
from tests.support.histories import played, unpacked_saves
from tests.support.mistakes import bad_match, keep
from tests.support.nostr_world import Phone, World
from tests.support.positions import cards, cut, dealt, record
from tests.support.scoring_table import Scorer
from tests.support.tabs import Tab
from tests.support.tournaments import Organiser

# For two people at one phone. Played in turn, each card has one play, and only the 6 and the 7 capture.
_SHARED = Tab.at(dealt("9b 6c 9e", "8o 9c 7e", table="10b 10c 10e 10o")).game
SHARED = format_game(replace(_SHARED, players=Players((Seat(), Seat()))))
_POSITION = position_route(Setup(hand=cards("8c 5c 1b"), table=cards("7o 10b 9e 10e")))


class Way(NamedTuple):
    saves: dict
    route: str
    presses: tuple  # each the name of an action, whose first button is meant


def every_dialog():
    for module in walk_packages(escoba.__path__, "escoba."):
        if module.name.startswith(("escoba.app.", "escoba.features.")):
            import_module(module.name)

    def leaves(kind):
        return {leaf for below in kind.__subclasses__() for leaf in leaves(below)} or {kind}

    return {kind.__name__ for kind in leaves(Dialog) if kind.__module__.startswith("escoba.")}


def _local_starts():
    table = Tab.dealing("person", "easy", aid="unseen")
    table.take_turns(2)
    yield table.storage.items, "play"
    yield table.storage.items, ""
    yield Tab.at(cut("classic-two", 1, 36)).storage.items, "play"
    history = Tab(MemoryStorage(unpacked_saves([played(number) for number in range(32)])), "").do_chores()
    yield history.storage.items, "play"
    yield history.storage.items, "progress"
    own = Tab(route="")
    study = own_study(parse_record(cut("classic-two", 2, 30)), TODAY)
    own.saves[OWN_STUDIES].add(study, study.name)
    yield own.storage.items, study.name
    daily = Tab(route="daily/2026-12-01").deliver_pool()
    daily.solve()
    yield daily.storage.items, daily.route
    deal = having_played()
    yield deal.storage.items, f"daily-deal/{TODAY}"
    yield deal.storage.items, f"daily-deal/{TODAY - timedelta(1)}/play"
    drill = Tab(route="")
    keep(drill.saves, *bad_match(0))
    yield drill.storage.items, "drill"
    yield drill.storage.items, "practice"
    yield {}, _POSITION
    scorer = Scorer.seating("Ana", "Luis", "Eva").all_to(0)
    yield dict(scorer.storage.items), scorer.route
    yield scorer.press("correct").storage.items, scorer.route
    club = Organiser.starting(5, "swiss").play_round().press("draw-round")
    yield dict(club.storage.items), club.press("page", "standings").route
    yield club.leave(club.names[0]).storage.items, "tournament"
    cup = Organiser.starting(4, "knockout")
    yield dict(cup.storage.items), f"{cup.opened.route}/people"
    yield cup.play_out().storage.items, f"{cup.opened.route}/round/1"


def _online_starts(world):
    ana, _luis = world.table("Ana", "Luis")
    world.play(2)
    yield dict(ana.storage.items), ana.route
    yield dict(ana.storage.items), "friends/new"
    for relay in world.relays.values():
        relay.stop()
    ana.resign()
    yield dict(ana.storage.items), ana.route
    ana.leave()
    yield dict(ana.storage.items), "friends"
    host = Phone(world, "Mar")
    host.make_room(players=3)
    yield dict(host.storage.items), host.route
    eva = Phone(world, "Eva")
    eva.follow(Phone(world, "Pau").join(eva.make_room("link")).opened.link).take_turn()
    yield eva.storage.items, eva.route


def ways_to_screens():
    """Those that have a table, or lead to one. Quick play is on, but for the one with a play to confirm."""

    def saves(position, **preferences):
        tab = Tab.at(position)
        tab.saves.change_preferences(tab.saves.preferences._replace(**{"quick_play": True} | preferences))
        tab.saves.change_options(tab.saves.options._replace(aids=frozenset(["suggest"])))
        return tab.storage.items

    under_way, shared = saves(cut("classic-two", 2, 8)), saves(SHARED)
    tables = {
        "quick play": Way(under_way, "play", ()),
        "a play to confirm": Way(
            saves(cut("classic-two", 2, 8), quick_play=False), "play", ("next-capture",)
        ),
        "a covered hand": Way(shared, "play", ()),
        "an uncovered hand": Way(shared, "play", ("uncover",)),
        "a round's result": Way(saves(cut("classic-two", 1, 36)), "play", ()),
    }
    over = {
        f"{door} over {name}": way._replace(presses=(*way.presses, door))
        for name, way in tables.items()
        for door in ("pause", "score")
    }
    return {
        **tables,
        **over,
        "a match's result": Way(saves(record("classic-two")), "play", ()),
        "the board": Way(saves(cut("classic-two", 1, 36)), "play", ("review",)),
        "the menu": Way(under_way, "", ()),
        **{
            f"#{route}, shared": Way(shared, route, ())
            for route in ("", "new", "ladder", "study/1", "tutorial")
        },
    }


def follow(way, relay_url):
    storage = MemoryStorage(way.saves)
    phone = Phone(World(urls=[relay_url]), "", storage, way.route).deliver_pool()
    for name in way.presses:
        phone.use(name, dict(reversed(phone.within_reach()))[name])
    return phone


def ways_to_dialogs(relay_url):
    """By the dialog's class. The rooms name this relay."""
    world = World(urls=[relay_url])
    world.now = int(time.time())
    profile = {"escoba:friends": json.dumps({"format": 1, "name": "", "relays": [relay_url]})}
    starts = [*_local_starts(), *_online_starts(world)]
    found = {}
    for saves, route in starts:
        waiting, met = [Way(profile | saves, route, ())], set()
        for way in waiting:
            for press in dict(follow(way, relay_url).within_reach()):
                further = way._replace(presses=(*way.presses, press))
                if press == "close":
                    continue
                dialogs = follow(further, relay_url).dialogs
                if dialogs and (name := type(dialogs[-1]).__name__) not in met:
                    met.add(name)
                    found.setdefault(name, further)
                    waiting.append(further)
    return found
