"""Words that a player would misread, or never say, stay out of every language."""

import re

import pytest

from escoba._language import CONTEXT_END, LANGUAGES
from escoba.cli.site.translations import catalogue

# Each pattern, then a text that once had it, then what to say instead.
RETIRED = {
    "es": [
        (r"siguiente baza", "Siguiente baza", "Buscar 15"),
        (r"problemas|problema (del|de un|tuyo)|(el|este|un|como) problema", "Problema del día", "reto"),
        (r"lista sin conexión", "Lista sin conexión", "funciona sin internet"),
        (r"tú contra", "Tú contra Normal", "Contra Inés"),
        (r"^da$", "Da", "Reparte"),
        (r"perdido por (ti|\{who)", "Perdido por {who}", "a sentence with a verb"),
        (r"mi próxima", "Mi próxima", "what the button does"),
        (r"con un (\d+|\{\w+\}) a", "Con un {first} a {second} en sietes", "a sentence with a verb"),
        (r"aparatos?|dispositivos?", "Pásale el aparato.", "el móvil, aquí"),
        (r"en curso", "Hay una partida en curso.", "a medias"),
        (r"reiniciar|reintentar", "Reiniciar", "Volver a empezar, Probar otra vez"),
        (r"sugerir|sugerencias?|sugerida", "Jugada sugerida", "pista"),
        (r"no logrado", "Objetivo no logrado", "Esta vez no ha salido"),
        (r"(?<!«)(?<!qué es )el velo", "¡El velo!", "el siete de oros"),
        (r"^auto$", "Auto", "Automático"),
    ],
    "en": [
        (r"next capture", "Next capture", "Find 15"),
        (r"refutation", "Show refutation", "Show my mistake"),
        (r"^aids$", "Aids", "Extra help"),
        (r"keeps the target", "Any play keeps the target.", "keeps you on track"),
        (r"every line|find the line", "Working through every line…", "a way to play"),
        (r"last-hand choices", "Compare last-hand choices", "Go over the last hand"),
        (r"^auto$", "Auto", "Automatic"),
    ],
}


def says(text, pattern):
    return re.search(rf"\b({pattern})\b", text, re.IGNORECASE) is not None


def texts_in(language):
    if language == "en":
        return [key.rpartition(CONTEXT_END)[2] for key in catalogue("es")]
    return catalogue(language).values()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_has_a_retired_word(language):
    texts = texts_in(language)
    retired = RETIRED[language.partition("-")[0]]
    assert {text: better for pattern, _old, better in retired for text in texts if says(text, pattern)} == {}


def test_each_pattern_finds_the_text_that_retired_it():
    assert [
        old for rows in RETIRED.values() for pattern, old, _better in rows if not says(old, pattern)
    ] == []
