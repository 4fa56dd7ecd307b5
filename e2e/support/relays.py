"""Real Nostr relays on loopback, each in a process of its own, and a friend's way into a room."""

import json
import socket
import subprocess
import sys
import time

from playwright.sync_api import expect

from e2e.support.clocks import PATIENCE_MS
from escoba.engine.rules import CLASSIC
from escoba.online.find.search import Search
from tests.support.fake_nostr import Cryptography
from tests.support.paths import ROOT


class LoopbackRelay:
    """It keeps its events in memory, so a restart loses them."""

    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self._port}"
        self.start()

    def start(self):
        command = [sys.executable, "-m", "e2e.relays", str(self._port)]
        self._process = subprocess.Popen(
            command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        assert self._process.stdout.readline().startswith(self.url)

    def stop(self):
        with self._process:
            self._process.kill()

    def publish(self, page, event):
        """From a socket of its own. Gives whether the relay took it."""
        return page.evaluate(
            """([url, event]) => new Promise((done) => {
              const socket = new WebSocket(url);
              socket.onopen = () => socket.send(JSON.stringify(["EVENT", event]));
              socket.onmessage = ({data}) => (socket.close(), done(JSON.parse(data)[2]));
            })""",
            [self.url, event._asdict()],
        )


def using(*relays):
    """A script that gives a new device these relays in place of the usual ones."""
    profile = json.dumps({"format": 1, "name": "", "relays": [relay.url for relay in relays]})
    return f"if (location.host) localStorage['escoba:friends'] ??= {json.dumps(profile)}"


def seeker_says(player, relay, word, key="1" * 64):
    """As someone who is looking for an opponent, with no browser."""
    seeker = Search(Cryptography(), [], CLASSIC, key, lambda: int(time.time()))
    relay.publish(player.page, seeker._signed(word, int(time.time())))


def make_room(player, name, **choices):
    player.go("friends/new").page.fill("[data-field=name]", name)
    for action, value in choices.items():
        player.choose_term(action, value)
    player.tap("make-room")
    return link_on_show(player)


def link_on_show(player):
    return player.page.locator("[data-action=send]").last.get_attribute("data-value")


def sit_down(player, link, name):
    player.page.goto(link)
    player.started().page.fill("[data-field=name]", name)
    player.page.keyboard.press("Enter")
    expect(player.page.locator(".chair[data-seat], .game").first).to_be_visible()
    return player


def leader_among(players):
    """Waits for the cut to give one of them the turn."""
    for player in players:
        player.page.wait_for_selector("[data-zone=hand] button")
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while time.monotonic() < deadline:
        for player in players:
            if player.state == "your-turn":
                return player
        players[0].page.wait_for_timeout(20)
    raise AssertionError("Nobody has the turn")
