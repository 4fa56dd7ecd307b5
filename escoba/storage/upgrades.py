"""The steps from older formats to today's. Nothing else knows an old shape.

A value is upgraded in memory as it is read, and stays as it was in the storage until it next changes. So an
upgrade needs no room, cannot be cut short, and costs nothing for the values that nobody opens.
"""

from collections.abc import Callable
from typing import Any

from escoba.game.studies import own_name

Saved = dict[str, Any]


def _renamed(saved: Saved, old: str, new: str) -> Saved:
    return {new if key == old else key: value for key, value in saved.items()}


def seats_from_level(saved: Saved) -> Saved:
    seats = [{"level": None}, *[{"level": saved.pop("level")}] * 3]
    return saved | {"seats": seats}


def seat_count(saved: Saved) -> Saved:
    return _renamed(saved, "players", "seat_count")


def without_offer(saved: Saved) -> Saved:
    return {key: value for key, value in saved.items() if key != "quick_play_offered"}


def without_beaten(_saved: Saved) -> Saved:
    """The regulars who were beaten are worked out again from the results, with their stars."""
    return {}


def listed_moves(saved: Saved) -> Saved:
    return saved | {"moves": None if saved["moves"] is None else saved["moves"].split()}


def without_cuts(saved: Saved) -> Saved:
    return {key: value for key, value in saved.items() if key != "cuts"}


def ending_with_cause(saved: Saved) -> Saved:
    ending = saved.get("ending")
    return saved | {"ending": ending and [ending[0], "clock" if ending[1] else "resigned"]}


def answers_from_counts(saved: Saved) -> Saved:
    """Which puzzles were solved is known only if all were. Otherwise just their number is kept."""
    tries = {puzzle: count for count, *puzzles in saved["tries"] for puzzle in puzzles}
    is_right = saved["solved"] == len(tries)
    answers = [[at, one, is_right and not at, 0] for one in tries for at in range(min(tries[one], 100))]
    start = {"tried": len(tries), "solved": saved["solved"], "rating": saved["rating"] or 0}
    return {"answers": answers, "start": start, "run": saved["run"], "best_run": saved["best_run"]}


def nested_rounds(saved: Saved) -> Saved:
    def counted(old: Saved) -> Saved:
        answers = {name: sorted(old[name]) for name in old if name not in ("rules", "sweeps", "index")}
        return {"rules": old.get("rules", saved["rules"]), "sweeps": old["sweeps"], "answers": answers}

    pad = _renamed(_renamed({"started": True} | saved, "started", "is_started"), "dealer", "first_dealer")
    pad["rounds"] = [counted(old) for old in saved["rounds"]]
    if "draft" in saved:
        pad["draft"] = counted(saved["draft"])
    if "correction" in saved:
        pad["correction"] = {"place": saved["correction"]["index"], "counted": counted(saved["correction"])}
    return pad


def _cleared_by_month(old: Saved) -> Saved:
    months: Saved = {}
    for table in old["tables"]:
        for row in table["results"]:
            months.setdefault(row[0][:7], old | {"tables": []})["tables"].append(table | {"results": [row]})
    return {"cleared": months}


def _skill_by_month(old: Saved) -> Saved:
    months: Saved = {}
    for line in old["matches"]:
        months.setdefault(f"{line[:4]}-{line[4:6]}", old | {"matches": []})["matches"].append(line)
    return {"skill": months}


LAST_IN_OLD_PARTS = 4
# By its key in a backup of that format or an earlier one, what gives that part as today's parts.
BACKUP_PARTS: dict[str, Callable[[Any], Saved]] = {
    "cleared": _cleared_by_month,
    "skill": _skill_by_month,
    # The name goes by the record as it was written, with its old format number.
    "own_studies": lambda old: {"own_studies": {own_name(study["record"]): study for study in old}},
    "daily_deal": lambda old: {
        "daily_deals": old["days"],
        "daily_deal_name": {"format": old["format"], "name": old["name"]},
    },
}
