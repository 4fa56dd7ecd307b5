"""Each result ends in its own friend's row, however it arrives."""

import json
from datetime import timedelta
from random import Random
from typing import NamedTuple

import pytest

from escoba.features.daily_deal.pasting import read_results
from escoba.storage.schema import DAILY_DEALS, SIGNATURE
from tests.support.daily_deals import friends, having_played, message, paste
from tests.support.devices import TODAY, MemoryStorage
from tests.support.paths import frozen
from tests.support.screens import on_show
from tests.support.tabs import Tab

CHATS = (
    "[15/1, 10:03] {}: ",
    "[1/15/27, 10:03:11\u202fAM] {}: ",
    "[10:03, 15/1/2027] ~\u202f{}: ",
    "15/1/27 10:03 a. m. - {}: ",
    "{}, [15/01/2027 10:03]\n",
    "Abuelo, [15/01/2027 10:03]\n[Reenviado de {}]\n",
)


def sent(sender, *result, **named):
    return CHATS[0].format(sender) + message(*result, **named)


def page():
    return Tab(route="daily-deal")


def names(tab):
    return [friend.name for friend in friends(tab)]


def name_it(tab, name):
    return tab.type("name", "", name).press("confirm")


def test_what_is_typed_before_a_result_is_not_a_name():
    tab = name_it(paste(page(), "El mío:", message()), "Ana")
    name_it(paste(tab, "El mío:", message(margin=1)), "Luis")
    assert friends(tab) == [("Ana", 3, 8), ("Luis", 1, 8)]


def test_a_name_before_a_colon_is_asked_about_until_a_friend_is_known_by_it():
    yesterday = TODAY - timedelta(1)
    tab = paste(page(), "Ana:", message(day=yesterday))
    assert friends(tab, yesterday) == []
    paste(tab.press("confirm"), "Ana:", message())
    assert friends(tab) == friends(tab, yesterday) == [("Ana", 3, 8)]


@pytest.mark.parametrize("margin", [3, 1])
def test_two_senders_who_sign_alike_have_a_row_each(margin):
    both = sent("María López", "María"), sent("María Ruiz", "María", margin)
    for tab in (paste(page(), *both), paste(paste(page(), both[1]), both[0])):
        assert friends(tab) == [("María López", 3, 8), ("María Ruiz", margin, 8)]


@pytest.mark.parametrize("signature", ["María", "Mari"])
@pytest.mark.parametrize("order", [1, -1])
def test_one_sender_has_one_row_signed_or_not(signature, order):
    both = [sent("María López"), sent("María López", signature)][::order]
    for tab in (paste(page(), *both), paste(paste(page(), both[0]), both[1])):
        assert (len(friends(tab)), tab.offers("confirm")) == (1, False)


def test_the_same_figures_are_asked_about_and_may_be_a_second_friends_or_the_firsts():
    tab = paste(page(), sent("Ana"))
    assert names(paste(tab, message()).press("give-to", "Ana")) == ["Ana"]
    assert names(name_it(paste(tab, message()), "Luis")) == ["Ana", "Luis"]


def test_other_figures_under_a_name_that_has_a_row_are_asked_about_once():
    tab = paste(page(), message("María"), message("María", 1))
    assert "María has another result that day. Write a different name." in on_show(name_it(tab, "María"))
    name_it(tab, "Tía María")
    assert not paste(tab, message("María", 1), message("María")).offers("confirm")
    assert friends(tab) == [("María", 3, 8), ("Tía María", 1, 8)]


def test_a_namesake_with_the_players_figures_is_not_taken_for_the_player():
    tab = paste(having_played(), sent("Eva Sanz", "Eva", -6, 30), sent("Eva Ruiz", "Eva", -6, 30))
    tab.press("confirm").press("mine")
    assert (names(tab), tab.saves[SIGNATURE].get().name) == (["Eva Sanz", "Inés López", "Luis"], "Eva")


def test_a_recent_friend_is_named_with_one_tap():
    tab = paste(page(), message("Ana", day=TODAY - timedelta(3)))
    assert names(paste(tab, message()).press("give-to", "Ana")) == ["Ana"]


def test_a_row_that_is_removed_is_forgotten():
    tab = (
        paste(page(), sent("Mamá", "Eva"))
        .press("close")
        .press("remove-result")
        .press("confirm-remove", "Eva")
    )
    assert tab.saves[DAILY_DEALS].get(str(TODAY)).origins == ()
    assert names(paste(tab, sent("Mamá"))) == ["Mamá"]


def test_a_stored_day_and_its_backup_know_their_senders():
    stored = Tab(MemoryStorage(frozen("daily-deal-3")), "")
    restored = Tab(route="").import_file("backup.json", json.dumps(stored.exported("export-backup")).encode())
    for tab in (stored, restored):
        paste(tab.navigate("daily-deal"), sent("Mamá"))
        assert (names(tab), tab.offers("confirm")) == (["Eva"], False)


class Friend(NamedTuple):
    contact: str
    signature: str


PEOPLE = (
    Friend("María López", "María"),
    Friend("María Ruiz", "María"),
    Friend("Mamá", "Carmen"),
    Friend("+34 612 34 56 78", "Pau"),
    Friend("Francisco Javier García", "Javi"),
    Friend("Francisco Javier Garrido", "Fran"),
    Friend("דנה", "Dana"),
)


def some_message(dice, friend, margin, chat):
    """Anything but a lone signed one, if a namesake could have sent the very same."""
    signature = dice.choice(["", friend.signature])
    before = dice.choice([chat, chat, chat + "El mío:\n", "", "El mío:\n", "Hoy: ", "{}\n"])
    if signature == "María" and not before.startswith(chat):
        signature = ""
    return before.format(friend.contact) + message(signature, margin)


@pytest.mark.parametrize("seed", range(60))
def test_everyone_has_one_row_in_any_order_at_once_or_one_by_one_and_pasted_twice(seed):
    dice, tab = Random(seed), page()
    people, chat = dice.sample(PEOPLE, dice.randint(2, 6)), dice.choice(CHATS)
    margins = {friend: dice.randint(1, 3) for friend in people}
    messages = [(one, some_message(dice, one, margins[one], chat)) for one in people * dice.randint(1, 3)]
    dice.shuffle(messages)
    batches = [messages] if seed % 2 else [[one] for one in messages]

    def row_of(friend):
        """As the player would find it."""
        known_as = {friend.contact[:20].strip(), friend.signature, f"Friend {people.index(friend)}"}
        day = tab.saves[DAILY_DEALS].get(str(TODAY))
        others = {one.name for one in day.origins if one.sender not in ("", friend.contact)}
        return next((name for name in names(tab) if name in known_as - others), None)

    for batch in batches * 2:
        paste(tab, *(text for _friend, text in batch))
        # Messages that read alike are asked about in their order.
        authors = list(zip(read_results("\n".join(text for _one, text in batch)), batch, strict=True))
        while tab.offers("confirm"):
            found = tab.dialog.filing.questions[0].found
            asked = next(one for one in authors if one[0] == found)
            authors.remove(asked)
            friend = asked[1][0]
            name_it(tab, row_of(friend) or f"Friend {people.index(friend)}")
    rows = {name: margin for name, margin, _lost in friends(tab)}
    assert len(rows) == len(people)
    assert {friend: rows.get(row_of(friend)) for friend in people} == margins
