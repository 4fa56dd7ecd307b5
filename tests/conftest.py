import gc

import pytest
from hypothesis import settings

from escoba._language import use_language
from escoba.ui.words import use_deck

pytest.register_assert_rewrite("tests.support")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The tests make many small objects and few cycles, so the collector can come seldom."""
    gc.freeze()
    gc.set_threshold(100_000, 20, 20)


@pytest.fixture(autouse=True)
def usual_wording():
    """A session sets the language and the deck for the whole process."""
    yield
    use_language("en", {})
    use_deck("large")
