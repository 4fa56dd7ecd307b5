"""The events that a sealed table sends, on a simulated network. Run: python -m benchmarks.relay_load"""

from tests.support.relay_load import TABLES, busiest_rate, through_the_strict_relay

_PACES = (5, 8, 12, 20)  # seconds for each person's play
_MINUTES = 30


def main():
    for seats in TABLES:
        rates = ", ".join(f"{busiest_rate(seats, pace):.1f} at {pace} s" for pace in _PACES)
        print(f"{' '.join(seats)}: events a minute from the busiest device: {rates}")
    for pace in _PACES:
        seconds, plays, relay = through_the_strict_relay(TABLES[1], pace, _MINUTES)
        ban = "a ban" if relay.refusal.banned_until else "no ban"
        print(
            f"four on one address at {pace} s: dealt in {seconds} s,"
            f" then {plays} plays in {_MINUTES} minutes; {len(relay.refusals)} refusals, {ban}"
        )


if __name__ == "__main__":
    main()
