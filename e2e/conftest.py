import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.support.clocks import HURRY, PATIENCE_MS
from e2e.support.hosting import (
    LOOPBACK_SOCKETS_ONLY,
    THRIFTY_FLAGS,
    UNPACKED,
    UNPAINTED,
    Host,
    is_fault,
    launch_chromium,
)
from e2e.support.player import PHONE, Player
from e2e.support.relays import LoopbackRelay
from escoba.cli.site.builder import cached_site


def pytest_collection_modifyitems(items):
    """The long tests go first, so that the workers end together."""
    items.sort(key=lambda item: not item.nodeid.startswith("e2e/"))


@pytest.fixture(scope="session")
def site():
    return cached_site()


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    expect.set_options(timeout=PATIENCE_MS)
    return launch_chromium(playwright, *THRIFTY_FLAGS)


@pytest.fixture
def host(site):
    host = Host(site)
    yield host
    host.close()


@pytest.fixture
def relays():
    pair = [LoopbackRelay(), LoopbackRelay()]
    yield pair
    for relay in pair:
        relay.stop()


@pytest.fixture
def visitor(browser, host, request):
    """Makes a player on a device of their own. Any page error or request outside the site fails the test."""
    contexts, errors, requests = [], [], []

    def arrive(
        *, size=PHONE, touch=True, hurry=True, worker=False, script=None, errors_expected=False, **options
    ):
        # Flights cost a machine with no GPU a third of its time, so only some tests ask for them.
        is_still = options.setdefault("reduced_motion", "reduce") == "reduce"
        if not (worker or request.node.get_closest_marker("downloads")):
            options["extra_http_headers"] = UNPACKED
        context = browser.new_context(
            viewport=size, has_touch=touch, service_workers="allow" if worker else "block", **options
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", lambda sent: requests.append(sent.url))
        if not errors_expected:
            context.on("weberror", lambda error: errors.append(error.error))
            context.on("console", lambda message: is_fault(message) and errors.append(message.text))
        for source in filter(None, (LOOPBACK_SOCKETS_ONLY, is_still and UNPAINTED, hurry and HURRY, script)):
            context.add_init_script(source)
        return Player(context.new_page(), host.url)

    yield arrive
    for context in contexts:
        context.close()
    assert errors == []
    assert [url for url in requests if not url.startswith((host.url, "blob:"))] == []
