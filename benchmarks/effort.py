"""The taps that a play takes, and the pauses in a round, with One tap and with confirming.

It drives the real table, with no browser, through 40 seeded Classic matches for each figure. The person plays
as `medium` does, against `medium`. They tap the hand card first, and never cut a pause short. A card that
plays itself counts as a play with no taps.

Pauses are all the table's timers at normal speed, including the cut and the wait before a last card plays
itself. Thinking time is left out.
"""

from tests.support.effort import effort

MATCHES = 40


def main():
    for players in (2, 3, 4):
        for is_quick in (False, True):
            rounds, taps, seconds = effort(MATCHES, players, is_quick=is_quick)
            way = "quick play" if is_quick else "confirming"
            print(
                f"{players} players, {way}: {taps:.2f} taps a play, {seconds:.1f} s a round ({rounds} rounds)"
            )


if __name__ == "__main__":
    main()
