"""The miner of the puzzles. docs/mining.md explains how it chooses them."""
