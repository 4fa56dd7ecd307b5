"""Measurements of speed, size and memory. `python -m benchmarks` lists them."""
