"""How people most likely play where the player is."""

from escoba._language import base_language, language

_RIVER_PLATE = ("AR", "UY")
# Spain and Latin America. 419 is the code for Latin America as a whole.
_SPANISH_DECK = "ES 419 AR BO BR CL CO CR CU DO EC GT HN MX NI PA PE PR PY SV UY VE"


def usual_deck(region: str) -> str:
    return "traditional" if base_language() == "es" or region in _SPANISH_DECK.split() else "large"


def usual_rule_set(region: str) -> str:
    return "argentina" if language() == "es-AR" or region in _RIVER_PLATE else "classic"
