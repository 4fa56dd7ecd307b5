"""How many of the coach's reasons for a fault state a fact that can be checked.

It collects 1,000 faults from weaker players, under assorted rules, and judges them at full strength. A
checker in the tests works out each fact that a reason states. It must be true of the play made, and not of
the better one. The other faults get the plain statement that the edge is spread. It needs no browser.
"""

from collections import Counter
from itertools import islice

from tests.support.faults import faults, has_true_fact

FAULTS = 1000


def main():
    met, explained = Counter(), Counter()
    for match, verdict in islice(faults(seed=2), FAULTS):
        has_fact = has_true_fact(match, verdict)
        for group in ("all", f"{match.players} players", "exact" if verdict.is_exact else "estimated"):
            met[group] += 1
            explained[group] += has_fact
    for group, count in sorted(met.items()):
        print(f"{group}: {explained[group]} of {count}, {explained[group] / count:.1%}")


if __name__ == "__main__":
    main()
