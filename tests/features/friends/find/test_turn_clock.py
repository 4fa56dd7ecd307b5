import pytest

from escoba.online.find.turn_clock import LIMIT, WARNING
from escoba.online.room.messages import Denial, Stop, Timeout
from escoba.online.room.sealed_messages import Sheet
from tests.support.nostr_world import World
from tests.support.screens import on_show, text_of
from tests.support.sealed_world import corrupt, looking, says, sealed_table, strangers, verdict

HURRY = "Play now: your time is nearly up."


def waiting_pair():
    world, slow, waiter = strangers()
    world.play(4)
    return world, slow, waiter


def test_both_are_warned_and_then_the_other_may_claim_the_win():
    world, slow, waiter = waiting_pair()
    world.run(LIMIT - WARNING - 5)
    assert HURRY not in on_show(slow)
    world.run(10)
    assert (HURRY in on_show(slow), "Their time is nearly up." in on_show(waiter)) == (True, True)
    assert not waiter.offers("claim-win")
    world.run(WARNING)
    waiter.press("claim-win")
    world.run()
    name = waiter.room.players.name(slow.room.seat)
    assert f"{name} ran out of time" in on_show(waiter)
    assert "You ran out of time" in on_show(slow)
    for phone in (waiter, slow):
        game = phone.reloaded().do_chores().saves.matches.find(phone.opened.history_key)
        assert (game.winner, game.is_out_of_time) == (waiter.room.seat, True)
    assert f"{name} ran out of time, 0 to 0" in " ".join(on_show(waiter.navigate("history")))


def test_the_other_may_go_on_waiting_and_a_late_play_counts():
    world, slow, waiter = waiting_pair()
    world.run(LIMIT + 5)
    waiter.press("keep-waiting")
    world.run(50)
    assert not waiter.offers("claim-win")
    world.run(15)
    assert waiter.offers("claim-win")
    slow.take_turn()
    world.run(2)
    assert (waiter.state, waiter.offers("claim-win"), HURRY in on_show(slow)) == ("your-turn", False, False)


def cut_off(world, phone, seconds):
    """With no word from the browser: its sockets only fall silent."""
    phone.sockets.is_online = False
    world.run(seconds)
    assert not phone.offers("claim-win")
    phone.sockets.is_online = True


def asleep(world, phone, seconds):
    phone.is_asleep = True
    world.run(seconds)
    phone.is_asleep = False


@pytest.mark.parametrize("absence", [cut_off, asleep])
@pytest.mark.parametrize("start", [0, LIMIT - 8])
def test_a_device_that_was_itself_offline_claims_nothing(absence, start):
    world, _slow, waiter = waiting_pair()
    world.run(start)
    absence(world, waiter, LIMIT + 10)
    for _ in range(LIMIT - 5):
        world.run(1)
        assert not waiter.offers("claim-win")
    world.until(lambda: waiter.offers("claim-win"), 45)


def test_someone_who_comes_back_after_the_winner_has_left_has_lost_and_is_never_shown_a_win():
    world, slow, waiter = waiting_pair()
    slow.is_asleep = True
    world.run(LIMIT + 5)
    seat = waiter.room.seat
    waiter.press("claim-win")
    world.run()
    waiter.press("find-another")
    world.run()
    slow = slow.reloaded()
    for _ in range(5):
        assert slow.room.result is None or slow.room.result.winner == seat
        world.run(1)
    (key,) = waiter.saves.matches.names()
    assert (verdict(slow), waiter.saves.matches.find(key).winner) == ((1 - seat, "clock"), seat)


def test_a_host_who_vanishes_between_giving_its_keys_and_seeing_a_card_does_not_deny_the_claim():
    world = World(relays=1)
    phones = [looking(world, name) for name in ("Ana", "Luis")]
    world.until(lambda: all(phone.opened for phone in phones))
    host, guest = sorted(phones, key=lambda phone: not phone.room.is_host)
    world.until(lambda: host.room.said(Sheet))
    guest.is_asleep = True
    world.run()
    assert host.room.stage == "shuffling"
    host.is_asleep, guest.is_asleep = True, False
    world.until(lambda: guest.offers("claim-win"), 2 * LIMIT, playing=True)
    guest.press("claim-win")
    world.run()
    host = host.reloaded()
    world.run()
    assert verdict(host) == verdict(guest) == (0, "clock")


def test_a_claim_before_the_time_is_up_is_a_loss():
    world, honest, cheat = waiting_pair()
    says(cheat, Timeout(0, 4, world.now))
    world.run()
    assert verdict(honest) == verdict(honest.reloaded()) == (cheat.room.seat, "claim")
    assert any(text.startswith("The win was claimed before the time was up.") for text in on_show(honest))


def claim_falsely(world, cheat, plays, **more):
    world.now += 1
    world.inject(cheat.opened.participant.envelopes.seal(Timeout(0, plays, world.now, **more), world.now + 5))


@pytest.mark.parametrize("plays", [0, 2, 5])
def test_a_claim_that_the_plays_contradict_is_a_loss_even_against_somebody_who_was_away(plays):
    world, honest, cheat = waiting_pair()
    honest.take_turn()
    asleep(world, honest, LIMIT + 5)
    claim_falsely(world, cheat, plays)
    world.run()
    assert verdict(honest) == (cheat.room.seat, "claim")


def test_a_late_seat_gains_nothing_by_denying_a_true_claim_or_by_claiming_back():
    world, cheat, honest = waiting_pair()
    world.run(LIMIT + 5)
    cheat.is_asleep = True
    honest.press("claim-win")
    cheat.take_turn()
    world.inject(cheat.opened.participant.envelopes.seal(Denial(0), world.now))
    assert verdict(honest) == (cheat.room.seat, "clock")
    claim_falsely(world, cheat, 5)
    claim_falsely(world, cheat, 5, is_for_secret=True)
    assert verdict(honest.reloaded()).loser == cheat.room.seat


@pytest.mark.parametrize("way", ["resign", "claim"])
def test_a_stranger_who_will_not_show_their_shuffle_does_not_win_but_loses(way):
    world, honest, cheat = waiting_pair()
    corrupt(cheat, lambda word: None if getattr(word, "secret", "") else word)
    if way == "resign":
        honest.resign()
    else:
        world.run(LIMIT + 5)
        cheat.press("claim-win")
    world.run(LIMIT - 10)
    assert (honest.saves.matches.names(), "Checking the match" in on_show(honest)) == ([], True)
    world.until(lambda: honest.offers("claim-win"), 20)
    honest.press("claim-win")
    world.run()
    assert verdict(honest) == (cheat.room.seat, "unrevealed")


def test_the_warning_is_repeated_in_a_dialog_that_covers_it():
    world, slow, _waiter = waiting_pair()
    slow.press("score")
    world.run(LIMIT - WARNING + 5)
    assert HURRY in " ".join(map(text_of, slow.session.draw().dialog))


@pytest.mark.parametrize("chance", ["a reload", "a long think", "a long think of the cheat's"])
def test_a_false_claim_gains_nothing_from(chance):
    world, honest, cheat = waiting_pair()
    world.run(70 * (chance == "a long think"))
    honest.take_turn()
    world.run(110 if chance.endswith("cheat's") else 3)
    honest = honest.reloaded() if chance == "a reload" else honest
    claim_falsely(world, cheat, 4)
    assert verdict(honest) == (cheat.room.seat, "claim")


@pytest.mark.parametrize("way_out", ["resign", "leave"])
def test_no_later_word_of_a_strangers_undoes_their_loss(way_out):
    world, honest, cheat = waiting_pair()
    participant = cheat.opened.participant
    getattr(participant, way_out)()
    participant.settle()
    cheat.opened.connection.keep_up(is_hidden=False)
    cheat.is_asleep = True
    world.run()
    participant.come_back()
    world.inject(participant.own_newest[-1])
    honest = honest.reloaded()
    world.run(LIMIT + 10)
    claim_falsely(world, cheat, 4)
    claim_falsely(world, cheat, 4, is_for_secret=True)
    report = participant._pledge(0)._replace(stop=Stop("deck", honest.room.seat))
    world.inject(participant.envelopes.seal(report, world.now + 5))
    game = honest.saves.matches.find(honest.opened.history_key)
    assert (honest.room.stage, game.winner, honest.room.result.winner) == ("over", *[honest.room.seat] * 2)


def test_the_clock_also_runs_on_someone_who_holds_up_the_next_deal():
    world, leader, dealer = strangers()
    world.play(35)
    leader.is_asleep = True
    dealer.take_turn()
    world.run(LIMIT + 5)
    dealer.press("next-round").press("claim-win")
    world.run()
    assert dealer.room.result.winner == dealer.room.seat


def test_friends_have_no_clock():
    world, ana, luis = sealed_table()
    world.run(2 * LIMIT)
    assert [(HURRY in on_show(one), one.offers("claim-win")) for one in (ana, luis)] == [(False, False)] * 2
