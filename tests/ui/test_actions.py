from mypy import api

from escoba.ui.actions import on, on_typing

BUTTONS = """
from escoba.ui.actions import on, on_typing

class Room:
    def fill(self, seat: int, level: str) -> None: ...
    def name(self, text: str, seat: int) -> None: ...

room = Room()
on(room.fill, 1, "easy")
on_typing(room.name, 1)
on(room.fil, 1, "easy")  # wrong
on(room.fill, "1", "easy")  # wrong
on(room.fill, 1)  # wrong
on("fill")  # wrong
on_typing(room.fill, "easy")  # wrong
"""


def test_mypy_checks_a_buttons_method_and_arguments(tmp_path):
    (tmp_path / "buttons.py").write_text(BUTTONS)
    report = api.run([str(tmp_path / "buttons.py"), f"--cache-dir={tmp_path}", "--follow-imports=silent"])[0]
    flagged = {int(line.split(":")[1]) for line in report.splitlines() if ": error:" in line}
    assert flagged == {number for number, line in enumerate(BUTTONS.split("\n"), 1) if "# wrong" in line}


def test_an_action_is_named_after_its_method_and_its_plain_arguments():
    calls = []

    def _free_seat_(*given):
        calls.append(given)

    on(_free_seat_, calls, 2, "easy").run()
    on_typing(_free_seat_, 2).run("Ana")
    assert on(_free_seat_, calls, 2, "easy")[:2] == ("free-seat", "2:easy")
    assert calls == [(calls, 2, "easy"), ("Ana", 2)]
