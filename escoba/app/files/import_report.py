"""What a backup brought, in words."""

from escoba._language import _, ngettext
from escoba.game.phrasing import listed
from escoba.storage.restoring import Restoring

_MOST_NAMED = 3


def import_report(restored: Restoring, *, is_saved: bool) -> str:
    matches, pads, unread = restored.matches, restored.scorepads, restored.unread
    new = matches["added"] + matches["diverged"]
    scored = pads["added"] + pads["diverged"] + pads["advanced"]
    parted, left_out = (matches[outcome] + pads[outcome] for outcome in ("diverged", "left-out"))
    added = ngettext("{count} match added", "{count} matches added", new).format(count=new)
    if is_saved:
        opening = _("Backup restored: {added}. Everything that was here is kept.")
    else:
        opening = _("Backup opened, with {added}, but it could not be saved on this device. Keep the file.")
    sentences = {
        ngettext(
            "{count} match was brought up to date.",
            "{count} matches were brought up to date.",
            matches["advanced"],
        ): matches["advanced"],
        ngettext(
            "{count} match was restored to the scorekeeper.",
            "{count} matches were restored to the scorekeeper.",
            scored,
        ): scored,
        ngettext(
            "{count} match went differently on this device, so both copies are kept.",
            "{count} matches went differently on this device, so both copies of each are kept.",
            parted,
        ): parted,
        _("Also brought in: {things}."): len(restored.titles),
        ngettext(
            "{count} match did not fit on this device, so keep the file.",
            "{count} matches did not fit on this device, so keep the file.",
            left_out,
        ): left_out,
        ngettext(
            "{count} part could not be read, and was set aside ({causes}).",
            "{count} parts could not be read, and were set aside ({causes}).",
            len(unread),
        ): len(unread),
        _("This device keeps its own rules and settings."): len(restored.other_choices),
    }
    things = listed([_(title) for title in restored.titles]) if restored.titles else ""
    causes = "; ".join([*map(str, unread[:_MOST_NAMED]), *["…"] * (len(unread) > _MOST_NAMED)])
    more = (
        text.format(count=count, things=things, causes=causes) for text, count in sentences.items() if count
    )
    return " ".join([opening.format(added=added), *more])
