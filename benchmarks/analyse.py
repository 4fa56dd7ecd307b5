"""How closely the engine's `analyse` request agrees with `evaluate`.

It gives `analyse` everything that the mover knows, at the first play of a deal. It uses 300 positions for
each number of players, from matches between computers under every set of rules. It prints the root mean
square of the difference from `evaluate`'s margins, in points. For comparison, it prints the same for another
sample of `evaluate`'s own method. It needs no browser.
"""

from math import sqrt
from statistics import fmean

from tests.support.analysing import gaps_and_errors


def root_mean_square(values):
    return sqrt(fmean(value * value for value in values))


def main():
    for players in (2, 3, 4):
        gaps, errors = gaps_and_errors(players, 300)
        print(
            f"{players} players, {len(gaps)} margins: they differ by {root_mean_square(gaps):.3f},"
            f" and at most {max(map(abs, gaps)):.2f};"
            f" two samples of evaluate by {root_mean_square(errors):.3f},"
            f" and at most {max(map(abs, errors)):.2f}"
        )


if __name__ == "__main__":
    main()
