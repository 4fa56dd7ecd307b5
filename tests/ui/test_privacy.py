import pytest

from tests.support.screens import on_show
from tests.support.tabs import Tab


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "stays in touch with its servers on every screen"),
        ("es", "sigue en contacto con sus servidores en todas las pantallas"),
    ],
)
def test_help_says_that_rooms_are_contacted_from_any_screen(language, words):
    assert words in " ".join(on_show(Tab(route="", language=language).press("help")))
