"""Lists the benchmarks. Given their names, it also prints how each one measures."""

import argparse
import ast
from pathlib import Path


def descriptions() -> dict[str, str]:
    """Read and not imported, so that the list needs no browser."""
    paths = sorted(Path(__file__).parent.glob("[!_]*.py"))
    return {path.stem: ast.get_docstring(ast.parse(path.read_bytes())) or "" for path in paths}


def main() -> None:
    known = descriptions()
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("name", nargs="?", choices=known)
    if name := parser.parse_args().name:
        print(known[name])
        return
    for name, description in known.items():
        print(f"{name:12} {description.splitlines()[0]}")
    print("\nRun one with `python -m benchmarks.NAME`. `python -m benchmarks NAME` gives its method.")


if __name__ == "__main__":
    main()
