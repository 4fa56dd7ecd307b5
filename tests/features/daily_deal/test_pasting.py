from datetime import date

import pytest

from escoba._language import LANGUAGES, use_language
from escoba.cli.site.translations import catalogue
from escoba.features.daily_deal.pasting import read_results
from tests.support.daily_deals import message
from tests.support.devices import TODAY
from tests.support.paths import frozen

ANA = "Escoba · Daily deal, 15 Jan 2027\nMargin: +3 against Curro\nPoints lost: 0.8 (level: Hard)\n"
LUIS = (
    "Escoba · Ronda diaria, 15 ene 2027\nDiferencia: \u22122 contra Curro\n"
    "Tantos perdidos: 1,4 (nivel: Fácil)\n"
)
LINK = "https://example.org/escoba/#daily-deal\n"
PREFIXES = [
    "[1/15/27, 10:03:11\u202fAM] {}: ",
    "\u200e[15/1 10:03 a. m.] ~\u202f{}: ",
    "[10:03, 15/1/2027] \u202a{}\u202c: ",
    "15/1/27, 10:03 - {}: ",
    "1/15/27, 10:03 PM - {}: ",
    "15.01.2027 9:03 p. m. - {}: ",
    "{}, [15/01/2027 10:03]\n",
    "{}, [Jan 15, 2027 at 10:03:11 AM]:\n",
    "> {}:\n",
    "{}:\n",
    "{}: ",
]
CHANGES = {
    "as sent": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "blank lines": lambda text: text.replace("\n", " \n\n"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "direction marks": lambda text: text.replace(": ", ": \u200e").replace("\u2212", "\u2066\u2212\u2069"),
    "bold": lambda text: text.replace("Escoba", "*Escoba*").replace("+3", "**+3**"),
    "hyphen": lambda text: text.replace("\u2212", "-"),
    "dash": lambda text: text.replace("\u2212", "\u2013"),
    "the other decimal mark": lambda text: text.replace("0.8", "0,8").replace("1,4", "1.4"),
    "joined": lambda text: text.replace("\n", " "),
    "no link": lambda text: text.replace(LINK, ""),
}


def results(text):
    """Each under its signature, or else under the name before it."""
    return [
        found and found.result._replace(name=found.result.name or found.sender.name)
        for found in read_results(text)
    ]


@pytest.mark.parametrize("text", frozen("daily-deal-message-1").values())
def test_released_messages_are_read(text):
    assert [found[:2] for found in read_results(text)] == [(TODAY, ("Eva", -6, 30))]
    assert results("[15/1/27, 10:03] Mamá: " + text.replace("\n", " ")) == [("Eva", -6, 30)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_whatever_is_sent_in_any_language_is_read_back(language):
    use_language(language, {} if language == "en" else catalogue(language))
    names = ["", "Mª José", "<b>{name}", "Margin: +9", "🇪🇸", "Ana_", "7"]
    for month in range(1, 13):
        day, result = (
            date(2027, month, 2 * month),
            (names[month % len(names)], 2 * month - 12, 11 * (month - 1)),
        )
        (found,) = read_results(message(*result, day))
        assert found[:2] == (day, result)


@pytest.mark.parametrize("change", CHANGES)
def test_a_chat_names_its_senders(change):
    for prefix in PREFIXES:
        chat = prefix.format("Ana López") + ANA + LINK + prefix.format("+34 612 34 56 78") + LUIS + LINK
        assert results(CHANGES[change](chat)) == [("Ana López", 3, 8), ("+34 612 34 56 78", -2, 14)], prefix


@pytest.mark.parametrize("prefix", PREFIXES[:-1])
def test_chatter_is_passed_over(prefix):
    said = [
        ("Eva", "¿A las 10:30? Margin: +5\n"),
        ("Ana", f"¡Toma ya!\n{ANA}"),
        ("Eva", "jaja\n"),
        ("Luis", LUIS),
    ]
    chat = "".join(prefix.format(name) + text for name, text in said)
    assert results(chat) == [("Ana", 3, 8), ("Luis", -2, 14)]


@pytest.mark.parametrize(
    ("before", "guess"),
    [
        ("", ""),
        ("Ana\n10:03\n", "Ana"),
        ("mira lo que me ha salido hoy:\n", ""),
        (f"[15/1/27, 10:03] Luis: {LUIS}{LINK}", ""),
        *((f"{words}:\n", "") for words in ("El mío", "Mine", "Hoy", "Mira", "El de Ana", "Ana's")),
        ("Ana:\n", "Ana"),
        ("Ana: ", "Ana"),
        ("Regular:\n", "Regular"),
        ("[15/1/27, 10:03] Luis: Ana:\n", "Ana"),
        *(
            (f"[15/1/27, 10:03] Luis: {words}", "")
            for words in ("el de ana\n", "From Ana ", "my mum\u2019s\n", "[Reenviado]\n", "Forwarded\n", "> ")
        ),
        ("Luis, [15/01/2027 10:03]\n[Weitergeleitet von Ana]\n", ""),
        ("Eva, [15/01/2027 10:02] qué bien Ana, [15/01/2027 10:03] ", ""),
    ],
)
def test_a_doubtful_name_is_not_taken(before, guess):
    found = read_results(before + ANA)[-1]
    assert found.sender[:2] == (guess, False)


@pytest.mark.parametrize(
    ("between", "sender"),
    [
        ("[Forwarded from Ana]\n", "Ana"),
        ("[Reenviado de Ana]\n", "Ana"),
        ("[In reply to Ana]\n", "Luis"),
        ("[En respuesta a Ana]\n", "Luis"),
        ("El mío:\n", "Luis"),
        ("el de hoy\n", "Luis"),
        ("Here's today's: ", "Luis"),
    ],
)
@pytest.mark.parametrize("prefix", PREFIXES[:8])
def test_a_forward_is_its_authors_and_a_reply_its_senders(prefix, between, sender):
    (found,) = read_results(prefix.format("Luis") + between + ANA)
    assert found.sender[:2] == (sender, True)


@pytest.mark.parametrize(
    ("sound", "broken"),
    [
        ("+3", "3"),
        ("+3", "?3"),
        ("+3", "+300"),
        ("+3", "+99"),
        ("0.8", "0."),
        ("0.8", "0.85"),
        ("15 Jan", "32 Jan"),
    ],
)
def test_an_altered_result_is_not_guessed_at(sound, broken):
    assert results(ANA.replace(sound, broken) + LUIS) == [None, ("", -2, 14)]


def test_a_result_that_is_cut_short_does_not_borrow_the_next_ones_figures():
    for length in range(ANA.index("\n"), ANA.index("0.8") + 2):
        cut, whole = read_results(f"{ANA[:length]}\n{ANA}")
        assert (cut, whole.result, whole.sender.is_sure) == (None, ("", 3, 8), False)
