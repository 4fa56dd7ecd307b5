import pytest

from tests.support.screens import on_show
from tests.support.tabs import Tab


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "keeps being sent while the game is open, on any screen"),
        ("es", "se sigue enviando mientras el juego esté abierto, en cualquier pantalla"),
    ],
)
def test_help_says_that_unsent_news_goes_on_being_sent(language, words):
    assert words in " ".join(on_show(Tab(route="", language=language).press("help")))
