"""A stranger's name and face. Both follow from their key, so they never choose a word that is shown."""

from escoba.game.regulars import GUEST_PORTRAITS

# Birds, so that none is taken for a regular, for another computer or for the person's real name.
_NICKNAMES = (
    *("Abubilla", "Alondra", "Avefría", "Calandria", "Canario", "Cigüeña", "Codorniz", "Colibrí"),
    *("Cóndor", "Flamenco", "Garza", "Gaviota", "Golondrina", "Gorrión", "Grulla", "Halcón"),
    *("Hornero", "Jilguero", "Mirlo", "Oropéndola", "Perdiz", "Petirrojo", "Quetzal", "Ruiseñor"),
    *("Tucán", "Vencejo", "Verderón", "Zorzal"),
)


def nicknames(host: str, guest: str) -> tuple[str, str]:
    """Never the same bird twice."""
    first, second = (int(key[:8], 16) % len(_NICKNAMES) for key in (host, guest))
    return _NICKNAMES[first], _NICKNAMES[second - (first == second)]


def face(key: str) -> str:
    return GUEST_PORTRAITS[int(key[8:16], 16) % len(GUEST_PORTRAITS)]
