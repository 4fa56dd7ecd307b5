"""Grades, and how sure each is."""

from escoba.app.cast import Cast
from escoba.app.coach.verdicts import Verdict
from escoba.app.words import counted, signed
from escoba.engine.round import Round
from escoba.engine.scoring import points_of
from escoba.engine.seats import side_of

GRADES = {
    "forced": "Only play",
    "best": "Best",
    "close": "Good",
    "inaccuracy": "Inaccuracy",
    "mistake": "Mistake",
}
_NO_FAULT = {
    "forced": "There was no choice.",
    "best": "No play was found that does better.",
    "close": "Another play is too close to call, so this is no mistake.",
}


def grade_text(verdict: Verdict) -> str:
    cost = f" {signed(-verdict.loss, 0 if verdict.is_exact else 1)}" if verdict.loss else ""
    return GRADES[verdict.grade] + cost


def verdict_text(verdict: Verdict) -> str:
    if not verdict.is_fault:
        return (
            "No play does better."
            if verdict.is_exact and verdict.grade == "best"
            else _NO_FAULT[verdict.grade]
        )
    if verdict.is_exact:
        lost = f"It lost {counted(round(verdict.loss), 'point')} against best play." if verdict.loss else ""
        return f"{lost} The better play wins or saves the match.".strip() if verdict.costs_match else lost
    return f"It lost about {verdict.loss:.1f} points."


def basis_text(verdict: Verdict) -> str:
    if verdict.grade == "forced":
        return ""
    if verdict.is_exact:
        return "Exact: in the last hand, counting shows the other cards."
    noise = (
        f" Sampling could move it by up to {max(verdict.noise, 0.1):.1f}."
        if verdict.is_fault and verdict.noise
        else ""
    )
    return f"An estimate, from what this player could see.{noise}"


def round_text(end: Round, cast: Cast, seat: int) -> str:
    points, side = list(points_of(end.score())), side_of(seat, end.players)
    own = points.pop(side)
    return f"{cast.subject(*cast.members(side))} scored {own}, against {' and '.join(map(str, points))}"
