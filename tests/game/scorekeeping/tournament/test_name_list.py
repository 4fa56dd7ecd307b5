import pytest

from escoba.game.scorekeeping.tournament.name_list import is_too_long, read_list, shortened, told_apart

SINGLES = [("Ana",), ("José Luis",), ("Marta",), ("Inés",)]
PAIRS = [("Ana", "Luis"), ("Marta", "Inés"), ("Eva", "Pau")]


@pytest.mark.parametrize(
    "text",
    [
        "Ana\nJosé Luis\nMarta\nInés",
        "\ufeffAna\r\n\r\n José\u00a0 Luis \r\nMarta\r\nInés.\r\n",
        "Ana, José Luis, Marta e Inés.",
        "Ana, José Luis, Marta, and Inés",
        "Ana;José Luis;Marta;Inés;",
        "Ana\tJosé Luis\tMarta\tInés",
        "Ana,\nJosé Luis,\nMarta y Inés",
        "Ana - José Luis - Marta - Inés",
        "Ana y José Luis y Marta e Inés",
        "1. \u2060Ana\n2.\u2060 \u2060José Luis\n3) Marta\n\u200e4.- Inés\n5.\n6.",
        "1 Ana\n2 José Luis\n3 Marta\n4 Inés",
        "1. Ana 2. José Luis 3. Marta 4. Inés",
        "1\ufe0f\u20e3 Ana\n2\ufe0f\u20e3José Luis\n3º Marta\n4- Inés",
        "- Ana\n* José Luis\n•\u2060  \u2060Marta\n✅ *Inés*",
        "*Torneo del sábado*\n1. Ana\n2. José Luis\n3. Marta\n4. Inés",
        "Para el sábado\n- Ana\n- José Luis\n- Marta\n- Inés",
        "Se apuntan:\nAna\nJosé Luis\nMarta\nInés",
        "Vienen: Ana, José Luis, Marta e Inés",
        "Nº\tNombre\n1\tAna\n2\tJosé Luis\n3\tMarta\t600 123 456\n4\tInés",
        '"Ana","José Luis","Marta","Inés"',
        "[1/1/27, 10:32] Pepe: Ana\n[1/1/27, 10:33] Pepe: José Luis\nMarta\nInés",
        "Ana, José Luis\nMarta, Inés",
    ],
)
def test_a_list_of_players_is_read_however_it_is_written(text):
    assert read_list(text)[:2] == ("singles", SINGLES)


@pytest.mark.parametrize(
    "text",
    [
        "Ana y Luis\nMarta e Inés\nEva Y Pau",
        "Ana & Luis, Marta&Inés, Eva + Pau.",
        "Ana/Luis; Marta / Inés; Eva con Pau",
        "Ana/Luis, Marta/Inés y Eva/Pau",
        "Ana y Luis, Marta e Inés y Eva y Pau",
        "1. Ana - Luis\n2. Marta \u2013 Inés\n3. Eva and Pau",
        "Ana-Luis\nMarta-Inés\nEva-Pau",
        "Jugador 1\tJugador 2\nAna\tLuis\nMarta\tInés\nEva\tPau",
        "1;Ana;Luis\n2;Marta;Inés\n3;Eva;Pau",
        "Ana, Luis; Marta, Inés; Eva, Pau",
        "Pareja 1: Ana y Luis\nPareja 2: Marta e Inés\nPareja 3: Eva y Pau",
    ],
)
def test_a_list_of_pairs_is_read_however_it_is_written(text):
    assert read_list(text)[:2] == ("pairs", PAIRS)


def test_a_choice_overrules_what_the_list_suggests():
    text = "Ana y Luis\nMarta e Inés\nEva y Pau"
    assert read_list(text, "drawn").entrants == [(name,) for pair in PAIRS for name in pair]
    assert read_list("Los Primos\nAna y Luis", "pairs").entrants == [("Los Primos",), ("Ana", "Luis")]


@pytest.mark.parametrize(
    "name",
    ["Ana G.", "Mari-Luz", "O'Neill", "3 Mosqueteros", "Mª José", "דנה", "<b>Eva</b>", "Pepe (hijo)", "🐱"],
)
def test_an_unusual_name_is_kept_as_it_is(name):
    assert read_list(f"Ana\n{name}\nLuis").entrants == [("Ana",), (name,), ("Luis",)]


def test_what_is_left_out_is_reported():
    assert read_list("Sábado\n1. Ana\n2. Luis, 600123456\n3. Eva").left_out == ["Sábado", "600123456"]
    assert read_list("1, 2, 3").entrants == [("1",), ("2",), ("3",)]


def test_namesakes_are_numbered_around_the_numbers_that_were_typed():
    names = [("Ana",), ("ANA",), ("Ana 2",), ("Eva", "Pau"), ("Pau", "Eva"), ("Eva", "Ana")]
    assert told_apart(names) == [
        ("Ana",),
        ("ANA 3",),
        ("Ana 2",),
        ("Eva", "Pau"),
        ("Pau", "Eva 2"),
        names[-1],
    ]


def test_a_long_name_is_kept_whole_and_abbreviated_only_for_the_scorekeeper():
    (long,), (longer,) = read_list("María del Carmen Sánchez\nMaría del Carmen Sánchez Ruiz").entrants
    assert (is_too_long(long), is_too_long(longer), longer) == (False, True, "María del Carmen Sánchez Ruiz")
    assert [shortened(name) for name in ("Francisco Javier", "José Antonio 2")] == [
        "Francisco J.",
        "José A. 2",
    ]


@pytest.mark.parametrize("word", ["Pareja", "Jugador", "Team"])
@pytest.mark.parametrize("heading", ["", "Nombre\n"])
def test_entrants_who_are_only_numbered_are_not_taken_for_a_heading(word, heading):
    names = [f"{word} {number}" for number in (1, 2, 3)]
    assert read_list(heading + "\n".join(names)).entrants == [(name,) for name in names]


def test_a_pair_among_the_names_of_teams_stays_together():
    entrants = read_list("Los Tigres\nAna y Luis\nLas Primas").entrants
    assert entrants == [("Los Tigres",), ("Ana", "Luis"), ("Las Primas",)]
