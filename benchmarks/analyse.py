"""How closely `analyse` agrees with `evaluate`. Run: python -m benchmarks.analyse"""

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
