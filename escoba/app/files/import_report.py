"""What a backup brought, in words."""

from collections.abc import Iterable, Iterator

from escoba._language import _, ngettext
from escoba.game.phrasing import listed
from escoba.storage.restoring import Restoring

_MOST_NAMED = 3


def _things(titles: Iterable[str]) -> str:
    return listed([_(title) for title in titles])


def import_report(restored: Restoring, *, is_saved: bool) -> Iterator[str]:
    """A line at a time."""
    matches, pads, unread = restored.matches, restored.scorepads, restored.unread
    count = matches["added"] + matches["diverged"]
    added = ngettext("{count} match added", "{count} matches added", count).format(count=count)
    unsaved = _("Backup opened, with {added}, but it could not be saved on this device. Keep the file.")
    yield (_("Backup restored: {added}. Everything that was here is kept.") if is_saved else unsaved).format(
        added=added
    )
    if count := matches["advanced"]:
        text = ngettext(
            "{count} match was brought up to date.", "{count} matches were brought up to date.", count
        )
        yield text.format(count=count)
    if count := pads["added"] + pads["diverged"] + pads["advanced"]:
        yield ngettext(
            "{count} match was restored to the scorekeeper.",
            "{count} matches were restored to the scorekeeper.",
            count,
        ).format(count=count)
    if restored.titles:
        yield _("Also brought in: {things}.").format(things=_things(restored.titles))
    if count := (matches + pads)["diverged"]:
        yield ngettext(
            "{count} match went differently on this device, so both copies are kept.",
            "{count} matches went differently on this device, so both copies of each are kept.",
            count,
        ).format(count=count)
    if count := (matches + pads)["left-out"]:
        yield ngettext(
            "{count} match did not fit on this device, so keep the file.",
            "{count} matches did not fit on this device, so keep the file.",
            count,
        ).format(count=count)
    if count := len(unread):
        yield ngettext(
            "{count} part could not be read, and was set aside ({causes}).",
            "{count} parts could not be read, and were set aside ({causes}).",
            count,
        ).format(count=count, causes="; ".join(map(str, unread[:_MOST_NAMED])) + "…" * (count > _MOST_NAMED))
    if restored.other_choices:
        yield _("Left as they were here: {things}.").format(
            things=_things(one.title for one in restored.other_choices)
        )
