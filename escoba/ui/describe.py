"""A match in a line: who plays, by which rules, and how it stands."""

from collections.abc import Sequence

from escoba._language import N_, _, pgettext
from escoba.bots.registry import BOTS
from escoba.engine.rules import RULE_SETS, Rules
from escoba.game.game import PRACTICE_CAUSES
from escoba.game.phrasing import listed
from escoba.game.players import Players
from escoba.game.summary import Summary

# The target of a one-round match. Somebody always scores, so only a tie at the top calls for another.
ONE_ROUND = 1
_RULES_NAMES = {
    "classic": N_("Classic"),
    "setenta": N_("Setenta"),
    "bonus": N_("Spain, with bonuses"),
    "argentina": N_("Argentina"),
    "brazil": N_("Southern Brazil's Escova"),
    "italy": N_("Italy's Scopa a quindici"),
}
# In a sentence, a country's name would read as one more opponent.
_NAMES_IN_A_SENTENCE = {
    "bonus": N_("Spanish bonus rules"),
    "argentina": N_("Argentine rules"),
    "brazil": N_("Brazilian Escova"),
    "italy": N_("Scopa a quindici"),
}


def level_name(level: str) -> str:
    return _(BOTS[level].title) if level in BOTS else level


def rules_name(base: str) -> str:
    return _(_RULES_NAMES.get(base, base))


def seats_text(players: Players) -> str:
    """Such as "You against Rosa", or "Ana & Paco against Rosa & Romero"."""
    own, *others = map(players.side_name, players.sides)
    text = _("You against {others}") if own == _("You") else _("{own} against {others}")
    return text.format(own=own, others=listed(others))


def named_set(rules: Rules) -> Rules:
    """The set that they began as. Partners are a matter of seating, so any set may go without."""
    return RULE_SETS[rules.base]._replace(partners=rules.partners)


def is_adjusted(rules: Rules) -> bool:
    """In more than the target and the seating, which are always said."""
    return rules != named_set(rules)._replace(target=rules.target)


def rules_text(rules: Rules) -> str:
    """Any rules in a line, such as "Classic to 21" or "Argentine rules to 15, with changes"."""
    text = _("{rules} to {target}, with changes") if is_adjusted(rules) else _("{rules} to {target}")
    if rules.target == ONE_ROUND:
        text = _("{rules}, one round, with changes") if is_adjusted(rules) else _("{rules}, one round")
    name = (_RULES_NAMES | _NAMES_IN_A_SENTENCE)[rules.base]
    return text.format(rules=_(name), target=rules.target)


def table_text(rules: Rules, players: Players) -> str:
    return _("{players}, {rules}").format(players=seats_text(players), rules=rules_text(rules))


def resignation_text(players: Players, seat: int, *, is_out_of_time: bool, has_fouled: bool) -> str:
    if has_fouled:
        return players.says([seat], _("You lost by a foul"), _("{who} lost by a foul"))
    if is_out_of_time:
        return players.says([seat], _("You ran out of time"), _("{who} ran out of time"))
    return players.says([seat], _("You resigned"), _("{who} resigned"))


def standing_text(summary: Summary) -> str:
    players, winner = summary.players, summary.winner
    score = players.in_order(summary.totals)
    if winner is None:
        return _("Round {number}, {score}").format(number=summary.rounds, score=score)
    if summary.resigned is not None:
        ending = resignation_text(
            players, summary.resigned, is_out_of_time=summary.is_out_of_time, has_fouled=summary.has_fouled
        )
        return f"{ending}, {score}"
    if players.is_shared:
        return players.says(
            players.members(winner),
            _("You won, {score}"),
            _("{side} won, {score}"),
            _("You & {partner} won, {score}"),
            pgettext("two", "{side} won, {score}"),
            side=players.side_name(winner),
            score=score,
        )
    return (_("Won {score}") if winner == players.sides[0] else _("Lost {score}")).format(score=score)


def practice_text(causes: Sequence[str]) -> str:
    named = listed([_(PRACTICE_CAUSES[cause]) for cause in causes])
    return _("This match counts as practice, because {causes}.").format(causes=named)
