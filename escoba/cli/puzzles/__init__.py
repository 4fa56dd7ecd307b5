"""The miner of the puzzles. docs/studies.md explains how it chooses them."""
