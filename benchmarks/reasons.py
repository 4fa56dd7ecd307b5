"""How many faults have a checked fact, at full strength. Run: python -m benchmarks.reasons"""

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
