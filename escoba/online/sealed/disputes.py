"""Whose fault it is that a card has not opened. Everybody shows their secret, and a false one tells."""

from collections.abc import Collection, Sequence

from escoba.online.sealed.round import SealedRound


def settle_dispute(current: SealedRound, shown: Collection[int], reporters: Sequence[int]) -> None:
    """Where no secret has proved false. `shown` are those whose secrets have proved true.

    With honest passes and keys from everybody, every card opens. So whoever alone holds out is at fault
    without having to tell, and a report that nobody's fault explains is false.
    """
    suspects = [person for person in current.sheets if person not in shown]
    if not suspects and reporters:
        current.blame("report", reporters[0])
    elif len(suspects) == 1:
        (suspect,) = suspects
        if current.is_spoilt or any(current.has_trouble(person) for person in reporters if person in shown):
            current.blame("deck", suspect)
        elif suspect in reporters:
            current.blame("report", suspect)
