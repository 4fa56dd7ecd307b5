import pytest
from hypothesis import settings

from escoba._language import use_language
from escoba.ui.words import use_deck

pytest.register_assert_rewrite("tests.support")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def usual_wording():
    """A session sets the language and the deck for the whole process."""
    yield
    use_language("en", {})
    use_deck("large")
