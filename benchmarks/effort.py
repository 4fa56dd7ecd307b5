"""Taps a play and pauses a round, over seeded matches, with no browser. Run: python -m benchmarks.effort"""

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
