import json

from playwright.sync_api import expect

from tests.support.positions import record


def test_two_tabs_follow_each_other_and_lose_nothing(visitor):
    first = visitor().open()
    first.take_turns(1)
    second = first.another_tab().open()
    for number, (active, other) in enumerate([(second, first), (first, second), (second, first)], 2):
        active.take_turns(1)
        match = active.saved_match()
        assert len(active.saved_plays()) == number
        expect(other.page.locator("[data-zone=hand] button")).to_have_count(match.round.hands[0].bit_count())
        other.settle()
        other.assert_shows(match)
    expect(first.notice("other-tab")).to_be_visible()
    first.reload().assert_shows(match)


def test_a_backup_carries_everything_to_another_device(visitor):
    old = visitor().open("").sit_at(record("classic-two") | {"date": "2020-01-01"})
    old.tap("new-deal")
    old.take_turns(2)
    old.open_history()
    backup = old.download("export-backup")
    assert json.loads(old.download("export-match"))["rounds"] == record("classic-two")["rounds"]

    new = visitor().open("")
    new.open_history()
    new.choose_file(backup.decode().encode("utf-16"))
    expect(new.page.locator(".outcome")).to_contain_text("2 matches added")
    expect(new.page.locator(".matches")).to_contain_text("Won 17 to 14")
    new.tap("close")
    new.tap("continue")
    new.assert_shows(old.saved_match())


def test_a_bad_file_changes_nothing_and_its_text_stays_text(visitor, tmp_path):
    player = visitor().open()
    player.take_turns(1)
    player.open_history()

    def saves():
        """The coach goes on judging meanwhile, and the journal notes that it has written."""
        return {
            key: text
            for key, text in player.storage().items()
            if key not in ("escoba:marks", "escoba:journal")
        }

    before = saves()
    for content, cause in (
        (json.dumps(record("classic-two") | {"rules": "<img src=x>"}).encode(), '"<img src=x>"'),
        (b"[" * 200_000, "nested too deeply"),
        (b" " * 11_000, "it is empty"),
        ('{"format": "año"}'.encode("cp1252"), '"año"'),
    ):
        player.choose_file(content, name="<b>mine</b>.json")
        expect(player.page.locator(".outcome")).to_contain_text(cause)
        expect(player.page.locator(".outcome *")).to_have_count(0)
    # From the disk, since handing the page so many bytes takes the test half a minute.
    (large := tmp_path / "large.json").write_bytes(b" " * 30_000_000)
    with player.page.expect_file_chooser() as chooser:
        player.tap("import")
    chooser.value.set_files(large)
    expect(player.page.locator(".outcome")).to_contain_text("larger than the limit of 1 MB")
    assert saves() == before
