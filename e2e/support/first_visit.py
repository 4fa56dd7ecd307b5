"""Arriving before Python is up, and what a first visit downloads from a host like GitHub Pages."""

from contextlib import closing

from e2e.support.clocks import PATIENCE_MS
from e2e.support.hosting import Host

# Notes the state of the page as it registers its service worker, which fetches all that is left.
_STATE_AT_REGISTERING = """{
  const real = ServiceWorkerContainer.prototype.register;
  ServiceWorkerContainer.prototype.register = function (path) {
    window.registered ??= { state: document.documentElement.dataset.state };
    return new Promise((resolve) => (registered.proceed = () => resolve(real.call(this, path))));
  };
}"""


def arrive_slowly(player, route):
    """Opens the page with Python held back, and gives the way to let it start."""
    held = []
    player.page.goto("about:blank")
    player.page.route("**/*.wasm.bin", lambda request: held.append(request), times=1)
    with player.page.expect_request("**/*.wasm.bin"):
        player.page.goto(player.url + route)

    def start():
        assert player.state == "loading"
        held[0].continue_()
        return player.started()

    return start


def first_visit(browser, site):
    """Each file sent until the site is stored, with its bytes; and those that came before the first play."""
    with closing(Host(site, like_pages=True)) as host, browser.new_context() as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(_STATE_AT_REGISTERING)
        page = context.new_page()
        page.goto(host.url)
        assert page.wait_for_function("() => window.registered?.state").json_value() == "menu"
        before_play = [name for name, _ in host.sent]
        page.evaluate("registered.proceed()")
        page.wait_for_selector(".offline")
        return host.sent, before_play
