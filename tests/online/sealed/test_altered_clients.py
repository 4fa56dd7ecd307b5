"""Altered clients that sign what they like, and show different things to different devices."""

from escoba.online.find.turn_clock import LIMIT
from escoba.online.room.envelopes import Envelopes
from escoba.online.room.messages import Exhibit, Lineup, Pledge, Stop, Timeout
from escoba.online.room.sealed_messages import Pass, Sheet
from escoba.online.sealed.deck import digest_of
from escoba.online.sealed.locks import locks_of
from escoba.storage.rooms import save_room
from tests.support.devices import MemoryStorage
from tests.support.fake_nostr import times
from tests.support.nostr_world import Phone, World
from tests.support.screens import on_show
from tests.support.sealed_world import (
    FOUR,
    TWO,
    alter_arithmetic,
    corrupt,
    deal,
    gathered,
    says,
    sealed_table,
    secret_of,
    strangers,
    verdict,
)

THREE = FOUR[:3]


def signed(phone, word, ahead=5):
    return phone.opened.participant.envelopes.seal(word, phone.world.now + ahead)


def wrapped(phone, word):
    """Its own word, inside an exhibit."""
    return signed(phone, Exhibit(0, 0, signed(phone, word)))


def pledge(phone, **parts):
    return phone.opened.participant._pledge(0)._replace(**parts)


def whisper(phone, *events):
    """To that device alone, and all at once."""
    for event in events:
        body = event._asdict() | {"tags": [list(tag) for tag in event.tags]}
        phone.sockets.tell("event", next(iter(phone.world.relays)), body)


def own(phone, kind):
    return [word for seat, word in phone.room.said(kind) if seat == phone.room.seat]


def with_secret(phone):
    return own(phone, Sheet)[0]._replace(secret=secret_of(phone))


def false_claims(world):
    """One for a play that was never reached, and one for a secret."""
    return Timeout(0, 999, world.now), Timeout(0, 0, world.now, is_for_secret=True)


def turned(one, by=1):
    return one._replace(points=one.points[by:] + one.points[:by])


def loser(phone):
    ending = verdict(phone)
    return ending and ending.loser


def table(*seats, plays=0):
    world = World(relays=1)
    phones = world.table(*seats)
    world.play(plays)
    return world, phones


def test_a_denial_inside_an_exhibit_does_not_undo_a_true_claim():
    world, cheat, honest = strangers(relays=1)
    world.play(2)
    cheat.is_asleep = True
    world.run(LIMIT + 5)
    honest.press("claim-win")
    world.run()
    world.inject(signed(cheat, with_secret(cheat)))
    world.inject(wrapped(cheat, pledge(cheat, stop=Stop("claim", honest.room.seat))))
    assert verdict(honest) == (cheat.room.seat, "clock")


def test_two_false_claims_do_not_beat_a_stranger_who_was_never_awaited():
    world, cheat, honest = strangers(relays=1)
    world.play(2)
    cheat.is_asleep = honest.is_asleep = True
    world.now += LIMIT + 5
    for word in (*false_claims(world), with_secret(cheat)):
        world.inject(signed(cheat, word))
    honest.is_asleep = False
    world.run()
    assert loser(honest) == cheat.room.seat


def test_a_leader_who_ran_out_of_time_gains_nothing_by_claiming_back():
    world, cheat, honest = strangers(relays=1)
    cheat.is_asleep = True
    world.now += LIMIT  # the other phone is locked meanwhile, and is not awaited
    world.until(lambda: honest.offers("claim-win"), 2 * LIMIT)
    honest.press("claim-win")
    world.run()
    assert verdict(honest) == (cheat.room.seat, "clock")
    for word in (Timeout(0, 0, world.now), with_secret(cheat)):
        world.inject(signed(cheat, word))
    assert loser(honest) == cheat.room.seat


def test_three_versions_of_a_pass_do_not_void_the_match():
    world, (ana, luis) = table(*TWO, plays=2)
    ana.is_asleep = True
    first = own(ana, Pass)[0]
    # The true one is signed again, and so goes to the end of the log.
    whisper(luis, *(signed(ana, word) for word in (turned(first), turned(first, 2), first)))
    world.run()
    assert ({foul.seat for foul in luis.room.findings.fouls}, loser(luis)) == ({0}, 0)


def reseat(world, host, phone, *seats):
    """A second lineup, and then the first signed again, which takes that to the end of the log."""
    host.is_asleep = True
    ((_key, first),) = host.room.log.said(Lineup)
    places = tuple(first.places[seat] for seat in seats)
    whisper(phone, signed(host, first._replace(places=places)), signed(host, first, 6))
    world.run()


def test_a_second_lineup_moves_nobody_to_another_seat():
    world, (ana, luis, _eva, _pau) = table(*FOUR, plays=4)
    reseat(world, ana, luis, 0, 2, 1, 3)
    assert (luis.room.seat, {foul.seat for foul in luis.room.findings.fouls}, loser(luis)) == (1, {0}, 0)


def test_a_second_lineup_that_swaps_a_guest_with_a_computer_crashes_nothing():
    world, (ana, luis) = table("Ana", "easy", "Luis", plays=4)
    reseat(world, ana, luis, 0, 2, 1)
    assert verdict(luis) == (0, "seats")


def test_a_first_pass_from_the_lobby_is_not_taken_for_a_second():
    world, (ana, luis) = gathered("Ana", "easy", "easy", "Luis")
    world.until(lambda: own(luis, Pass) and all(ana.room.places))
    world.run()
    claim = ana.opened.participant.claim
    ana.is_asleep = True
    first, answer = own(ana, Pass)[0], own(luis, Pass)[0]
    second = tuple(times(*job) for job in locks_of(secret_of(ana)).job(answer.points, is_first=False))
    # For a while two keys of the host's have the computers' seats, and offer her second pass as a first.
    whisper(luis, signed(ana, claim._replace(at=claim.at + 1, levels=())))
    for seat, points in ((1, first.points), (2, second)):
        puppet = Envelopes(ana.sockets, ana.room.invitation, f"{seat:064x}")
        words = claim._replace(seat=seat, levels=()), Pass(0, 0, seat, points, shuffles=True)
        whisper(luis, *(puppet.seal(word, world.now) for word in words))
    world.run()
    ana.is_asleep = False
    corrupt(ana, lambda word: None if getattr(word, "stop", None) else word)
    says(ana, claim._replace(at=claim.at + 2))
    ana.press("deal-room")
    world.run(10)
    assert [foul.cause for foul in luis.room.findings.fouls if foul.seat == luis.room.seat] == []


def test_a_false_key_inside_an_exhibit_does_not_put_the_blame_on_whoever_reports_it():
    world, (ana, luis, eva) = gathered(*THREE)
    corrupt(eva, lambda word: None if isinstance(word, Sheet) else word)
    deal(world)
    world.until(lambda: own(eva, Sheet))
    eva.is_asleep = True
    true = own(eva, Sheet)[0]
    false = true._replace(keys=tuple((place, key + (place == 1)) for place, key in true.keys))
    world.inject(eva.forged("nothing", wrapped(eva, false).tag("d"), created_at=world.now + 60))
    whisper(luis, wrapped(eva, false))
    world.run()
    world.inject(signed(eva, true._replace(secret=secret_of(eva))))
    world.run(60)
    assert (loser(ana), loser(luis)) == (2, 2)


def test_a_resignation_that_is_replaced_on_the_relays_still_reaches_everybody():
    world, (ana, luis, eva) = table(*THREE, plays=3)
    luis.is_asleep = eva.is_asleep = True
    world.inject(signed(eva, pledge(eva, resigned=True)))
    world.inject(signed(eva, pledge(eva)))
    luis = luis.reloaded()
    world.run(60)
    assert (ana.room.outcome.ending, luis.room.outcome.ending) == ((2, "resigned"),) * 2


def before_the_last_play(target):
    """The guest has made it, and nobody has heard."""
    world, ana, luis = sealed_table(relays=1, target=target)
    world.play(35)
    corrupt(luis, lambda _word: None)
    luis.take_turn()
    luis.is_asleep = True
    return world, ana, luis, own(luis, Sheet)[0]


def test_a_false_report_is_not_undone_by_the_last_play():
    world, ana, luis, last = before_the_last_play(target=1)
    assert luis.room.progress.game.winner == 1
    world.inject(signed(luis, pledge(luis, stop=Stop("deck", 0))))
    assert verdict(ana) == (1, "report")
    world.inject(signed(luis, last))
    assert verdict(ana) == (1, "report")


def test_a_resignation_is_not_undone_by_the_last_play():
    world, ana, luis, last = before_the_last_play(target=1)
    for word in (pledge(luis, resigned=True), last):
        world.inject(signed(luis, word))
        assert verdict(ana) == (1, "resigned")


def test_a_second_shuffle_that_comes_as_a_round_is_checked_is_not_forgotten():
    world, ana, luis, last = before_the_last_play(target=40)
    second = turned(next(word for seat, word in ana.room.said(Pass) if (seat, word.round) == (1, 0)))
    ana.opened.participant.take(signed(luis, last))
    ana.opened.settle()
    # It comes while the last card is being opened.
    ana.sockets._do_arithmetic()
    whisper(ana, signed(luis, second))
    world.run()
    assert verdict(ana) == (1, "shuffle")


def test_a_second_lineup_after_the_match_does_not_take_a_win_out_of_history():
    world, (ana, luis, *_) = table(*FOUR, plays=4)
    ana.resign()
    world.run()
    reseat(world, ana, luis, 0, 2, 1, 3)
    luis = luis.reloaded()
    world.run()
    game = luis.saves.matches.find(luis.opened.history_key)
    assert (luis.room.result.players.here, game.players.here, game.winner) == (1, 1, 1)


def restored(phone):
    """A new device with its storage as it is now, which has yet to be switched on."""
    copy = Phone(phone.world, phone.name, MemoryStorage(phone.storage.items), route="")
    phone.world.phones.remove(copy)
    save_room(copy.saves, phone.opened.saved._replace(is_restored=True))
    return copy.storage, phone.route


def test_a_restored_seat_does_not_answer_a_second_shuffle():
    world, (ana, luis) = gathered(*TWO)
    backup = restored(luis)
    deal(world)
    world.until(lambda: luis.room.stage == "playing")
    world.run()
    luis.is_asleep = True
    assert fouls_after_a_second_shuffle(world, ana, lambda: Phone(world, "Luis", *backup)) == []


def test_a_padded_log_does_not_make_a_reload_forget_the_shuffle():
    world, (ana, luis) = table(*TWO)
    ana.is_asleep = True
    padding = (Pledge(match, "ab" * 32) for match in range(2, 32))
    whisper(luis, *(signed(ana, word, 1) for word in (*padding, *own(ana, Pass))))
    world.run()
    luis.is_asleep = True
    assert fouls_after_a_second_shuffle(world, ana, luis.reloaded) == []


def fouls_after_a_second_shuffle(world, host, come_back):
    """The guest's. The host replaces her passes on the relays while he is away."""
    host.is_asleep, first = True, turned(own(host, Pass)[0])
    world.inject(signed(host, first))
    world.inject(host.forged("nothing", signed(host, Pass(0, 0, 2, ())).tag("d"), created_at=world.now + 5))
    guest = come_back()
    world.run()
    for answer in (one for one in own(guest, Pass) if one.step == 1 and one.after == digest_of(first.points)):
        world.inject(signed(host, Pass(0, 0, 2, answer.points, digest_of(answer.points)), 10))
    return [foul.cause for foul in guest.room.findings.fouls if foul.seat == 1]


def test_two_devices_of_one_seat_that_both_claim_the_win_do_not_sign_without_end():
    world, cheat, honest = strangers(relays=1)
    world.play(2)
    cheat.is_asleep = True
    other = Phone(world, honest.name, *restored(honest))
    world.run(LIMIT + 20)
    honest.press("claim-win")
    world.now += 1
    other.press("claim-win")
    world.run(10)
    said = honest.opened.participant.own_newest
    world.run(10)
    assert honest.opened.participant.own_newest == said


def test_a_stranger_who_pretends_to_leave_does_not_silence_the_warning():
    world, honest, cheat = strangers(relays=1)
    world.play(2)
    cheat.is_asleep = True
    world.inject(signed(cheat, cheat.opened.participant.claim._replace(at=world.now + 1, seat=None)))
    world.run(LIMIT - 20)
    assert "Play now: your time is nearly up." in on_show(honest)


def size_of(phone):
    return sum(map(len, phone.storage.items.values()))


def test_a_seat_cannot_fill_storage_with_exhibits_for_matches_to_come():
    world, ana, luis = sealed_table(relays=1)
    bulk = luis.forged("x" * 3500)
    whisper(ana, *(signed(luis, Exhibit(match, 0, bulk)) for match in range(2, 100)))
    world.run(2)
    assert size_of(ana) < 200_000


def test_keys_without_a_seat_cannot_crowd_a_friend_out_of_the_lobby():
    world = World(relays=1, host_leads=False)
    ana = Phone(world, "Ana")
    link = ana.make_room()
    world.run()
    for key in range(1, 5):
        puppet = Envelopes(ana.sockets, ana.room.invitation, f"{key:064x}")
        whisper(ana, *(puppet.seal(Pledge(match, "ab" * 32), world.now) for match in range(100)))
    world.run()
    luis = Phone(world, "Luis").join(link)
    world.run(10)
    assert luis.room.own_key in ana.room.people


def test_a_key_that_keeps_changing_cannot_make_a_guest_store_passes_without_end():
    world, (ana, luis) = gathered("Ana", "easy", "Luis")
    world.until(lambda: own(luis, Pass))
    ana.is_asleep, claim, first = True, ana.opened.participant.claim, own(ana, Pass)[0]
    whisper(luis, signed(ana, claim._replace(at=claim.at + 1, levels=())))
    for key in range(1, 31):
        puppet = Envelopes(ana.sockets, ana.room.invitation, f"{key:064x}")
        words = claim._replace(at=100 - key, seat=1, levels=()), turned(first, key)._replace(step=1)
        whisper(luis, *(puppet.seal(word, world.now) for word in words))
        world.run(1)
    assert len(own(luis, Pass)) < 15


# Two of four.


def test_partners_who_both_report_falsely_lose():
    world, (ana, luis, eva, pau) = table(*FOUR, plays=4)
    for cheat in (luis, pau):
        says(cheat, pledge(cheat, stop=Stop("deck", 0)))
    world.run()
    assert verdict(ana) == verdict(eva) == (1, "report")


def test_partners_cannot_put_a_false_key_on_a_seat_that_is_away():
    world, (ana, luis, eva, pau) = table(*FOUR, plays=4)
    luis.is_asleep = eva.is_asleep = pau.is_asleep = True
    for cheat in (luis, pau):
        for word in (pledge(cheat, stop=Stop("key", 2)), with_secret(cheat)):
            world.inject(signed(cheat, word))
    assert (verdict(ana), ana.room.awaited) == (None, (2,))
    eva.is_asleep = False
    world.run()
    assert verdict(ana) == verdict(eva) == (1, "report")


def test_a_partner_who_swapped_cards_must_show_too_before_a_resignation_is_filed():
    world, (ana, _luis, eva, pau) = gathered(*FOUR)
    alter_arithmetic(
        pau, lambda job: (*job[:20], (job[21][0], job[20][1]), (job[20][0], job[21][1]), *job[22:])
    )
    deal(world)
    world.until(lambda: all(phone.room.stage == "playing" for phone in world.phones))
    pau.is_asleep = True
    ana.resign()
    world.run()
    assert (verdict(ana), verdict(eva), ana.room.awaited) == (None, None, (3,))
    pau.is_asleep = False
    world.run()
    assert verdict(ana) == verdict(eva) == (3, "reveal")


def test_a_foul_that_is_shown_to_one_device_by_the_partner_reaches_the_other():
    world, (ana, luis, eva, pau) = table(*FOUR, plays=4)
    luis.is_asleep = pau.is_asleep = True
    whisper(ana, signed(pau, Exhibit(0, 0, signed(luis, turned(own(luis, Pass)[0])))))
    world.run(60)
    assert verdict(ana) == verdict(eva) == (1, "shuffle")


def test_an_honest_seats_earlier_sheets_prove_nothing_against_it():
    world, (ana, luis, _eva, pau) = table(*FOUR, plays=8)
    sent = (event for event in next(iter(world.relays.values())).received if event.pubkey == ana.room.own_key)
    sheets = [event for event in sent if isinstance(ana.opened.participant.envelopes.read(event), Sheet)]
    for cheat in (luis, pau):
        for number, event in enumerate(dict.fromkeys(sheets)):
            world.inject(signed(cheat, Exhibit(0, number, event)))
    world.play(13)
    assert {(phone.room.stage, phone.room.findings.fouls) for phone in world.phones} == {("playing", ())}
