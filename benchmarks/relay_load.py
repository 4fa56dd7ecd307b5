"""The events that a sealed table sends to a relay, and how it fares with a strict one.

It plays on the simulated network and clock. The table shows each play at its normal speed, and a person takes
5, 8, 12 or 20 s over each turn and each round's result.

First it counts the busiest device's events a minute over two rounds: for two people, for four, and for two
with two computers, in both seatings. Then four people on one address play for 30 minutes through the strict
relay alone. That takes 8 events a minute from an address, and bans it after ten refusals in two minutes.
"""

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
