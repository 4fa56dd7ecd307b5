"""River Plate Spanish, which overrides only the texts that it says differently."""

import re

import pytest

from escoba._language import use_language
from escoba.cli.site.translations import catalogue, own_catalogue
from escoba.engine.notation import parse_move
from escoba.ui import words

SPANISH = catalogue("es")
OVERRIDES = own_catalogue("es-AR")
# What marks a text as Spain's. "Toca" is an order only at the start of a sentence.
FROM_SPAIN = {
    "tú": r"tú|ti|contigo|eres|has|puedes|tienes|quieres|juegas|haces|eliges|pierdes|dejas|tiras|llevas",
    "an order": r"(?-i:Toca|Elige|Añade|Tira|Deja|Juega|Mira|Prueba|Envía|Abre|Busca|Vuelve)|haz|llévate",
    "a word": r"móvil|ordenador|aquí|bazas?|llevarse|añadir|en directo|enhorabuena|bollos?|coger",
}


def found_in(texts, pattern):
    return [text for text in texts.values() if re.search(rf"\b({pattern})\b", text, re.IGNORECASE)]


def test_every_override_changes_a_text_that_exists():
    assert [key for key, text in OVERRIDES.items() if SPANISH.get(key, text) == text] == []


def test_an_override_keeps_the_placeholders_and_the_numbers():
    def facts(text):
        return sorted(re.findall(r"\{\w+\}|\d+", text))

    assert [text for key, text in OVERRIDES.items() if facts(text) != facts(SPANISH[key])] == []


@pytest.mark.parametrize("kind", FROM_SPAIN)
def test_no_text_is_left_as_spain_says_it(kind):
    assert found_in(SPANISH, FROM_SPAIN[kind]) != []
    assert found_in(catalogue("es-AR"), FROM_SPAIN[kind]) == []


def test_a_button_that_a_text_names_is_named_as_it_is_labelled():
    def named(texts):
        return {name for text in texts.values() for name in re.findall("«(.*?)»", text)}

    river_plate = catalogue("es-AR")
    buttons = named(river_plate) & set(SPANISH.values())
    assert "Jugar carta" in buttons
    assert buttons - set(river_plate.values()) == set()


def test_the_french_deck_renames_its_cards_too():
    use_language("es-AR", catalogue("es-AR"))
    words.use_deck("french")
    assert words.play_text(parse_move("6o+9b")) == "levantar la reina de tréboles (9) con el 6 de diamantes"
