import pytest

from tests.support.nostr_world import Phone, World


def drawn_faces(phone):
    def faces(node):
        yield from filter(None, [node.attributes.get("data-portrait")])
        for child in node.children:
            yield from faces(child)

    return {face for node in phone.session.draw().page for face in faces(node)}


def with_face(world, name, face):
    return Phone(world, name).navigate("friends/new").press("portraits").press("portrait", face).navigate("")


def test_friends_see_each_others_portraits_in_the_lobby_and_at_the_table():
    world = World()
    ana, luis = with_face(world, "Ana", "guest-5"), with_face(world, "Luis", "guest-9")
    luis.join(ana.make_room())
    world.run()
    assert drawn_faces(ana) == drawn_faces(luis) == {"guest-5", "guest-9"}
    ana.press("deal-room")
    world.until(lambda: ana.room.stage == luis.room.stage == "playing")
    assert "guest-9" in drawn_faces(ana.reloaded())
    assert "guest-5" in drawn_faces(luis)


def test_portraits_travel_by_link():
    world = World()
    ana, luis = with_face(world, "Ana", "guest-5"), with_face(world, "Luis", "guest-9")
    ana.follow(luis.join(ana.make_room("link")).opened.link)
    assert ana.opened.portraits == luis.opened.portraits == ("guest-5", "guest-9")


def test_every_device_tells_look_alikes_apart_in_the_same_way():
    phones = World().table("Ana", "Luis", "easy", "easy")
    assert {phone.opened.portraits for phone in phones} == {("guest-1", "guest-2", "paco", "guest-4")}


@pytest.mark.parametrize("more", [{}, {"portrait": "guest-99"}, {"portrait": "rosa"}, {"portrait": ["x"]}])
def test_a_claim_with_no_known_portrait_takes_its_seat_with_the_default(more):
    world = World()
    ana, luis = Phone(world, "Ana"), with_face(world, "Luis", "guest-9")
    luis.join(ana.make_room())
    world.run()
    claim = {"v": 1, "type": "claim", "at": world.now + 1, "seat": 1, "bots": [], "levels": [], "freed": []}
    luis.is_asleep = True
    world.inject(luis.forged(claim | {"name": "Luisa"} | more))
    assert (ana.room.players.name(1), ana.opened.portraits) == ("Luisa", ("guest-1", "guest-2"))
