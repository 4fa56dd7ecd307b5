"""Results of the daily deal, as friends send them."""

from escoba.features.daily_deal.texts import share_text
from escoba.game.deal_day import Result
from escoba.storage.schema import DAILY_DEALS
from tests.support.devices import TODAY, FakeDevice, MemoryStorage
from tests.support.paths import frozen
from tests.support.screens import nodes_in, text_of
from tests.support.tabs import Tab


def message(name="", margin=3, lost=8, day=TODAY):
    return share_text(day, Result(name, margin, lost), FakeDevice.address)


def having_played(route="daily-deal", **options):
    """Eva, who lost today's by 6 with 3.0 points lost, and has the results of Luis and Inés López."""
    return Tab(MemoryStorage(frozen("daily-deal-1")), route, **options)


def paste(tab, *texts):
    return tab.close_dialogs().press("add-results").type("type", "", "\n".join(texts)).press("add")


def friends(tab, day=TODAY):
    return list(tab.saves[DAILY_DEALS].get(str(day)).friends)


def table_rows(tab, label):
    """The texts in each row of the table with that label, under its titles."""
    tables = (node for node in nodes_in([tab.screen.view()]) if node.attributes.get("aria-label") == label)
    return [tuple(map(text_of, row.children)) for table in tables for row in table.children[1].children]
