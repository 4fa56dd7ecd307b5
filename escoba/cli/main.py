"""The `escoba` command."""

import argparse
import os
import sys
from importlib.metadata import version
from pathlib import Path

from escoba.cli.arena.command import add_arguments, run_arena
from escoba.cli.fair_play import verify
from escoba.cli.protocol import run_engine
from escoba.cli.score_sheet import resignation, score_sheet
from escoba.cli.site.builder import build_site, cached_site
from escoba.cli.site.public_address import public_address
from escoba.cli.site.server import DEFAULT_PORT, serve
from escoba.cli.site.toolchain import SiteError
from escoba.engine.errors import EscobaError
from escoba.engine.fields import parse_json
from escoba.engine.record import RECORD_SIZE_LIMIT, parse_record


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _url(text: str) -> str:
    try:
        return public_address(text)
    except SiteError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="escoba", description="Escoba, the Spanish card game of fifteens.")
    parser.add_argument("--version", action="version", version=f"escoba {version('escoba')}")
    commands = parser.add_subparsers(dest="command", required=True)
    building = commands.add_parser("build", help="write the static site")
    building.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to write it")
    building.add_argument("--url", type=_url, help="its public address, for link previews and search engines")
    serving = commands.add_parser("serve", help="build the site if needed, and serve it on loopback")
    serving.add_argument("--port", type=_port, help=f"default: {DEFAULT_PORT}, or a free one if that is busy")
    serving.add_argument("--open", action="store_true", help="open the page in a browser")
    replaying = commands.add_parser("replay", help="check a match record and print its score sheet")
    replaying.add_argument("file", type=Path, metavar="FILE")
    add_arguments(commands.add_parser("arena", help="play two bots against each other on seat-swapped deals"))
    commands.add_parser("engine", help="answer JSON requests, one a line, on standard input")
    return parser


def _replay(path: Path) -> None:
    with path.open("rb") as file:
        data = file.read(RECORD_SIZE_LIMIT + 1)
    try:
        record = parse_json(data, RECORD_SIZE_LIMIT)
        match = parse_record(record)
        print(score_sheet(match, verify(match, record), resignation(record)))
    except EscobaError as error:
        raise EscobaError(f"{path}: {error}") from None


def _run(arguments: argparse.Namespace) -> None:
    match arguments.command:
        case "build":
            build_site(arguments.out, arguments.url)
            print(f"Built the site in {arguments.out}")
        case "serve":
            serve(cached_site(), arguments.port, open_browser=arguments.open)
        case "replay":
            _replay(arguments.file)
        case "arena":
            run_arena(arguments)
        case "engine":
            run_engine(sys.stdin.buffer, sys.stdout)


def main(argv: list[str] | None = None) -> int:
    try:
        _run(_parser().parse_args(argv))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone; without this, Python complains again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (EscobaError, SiteError, OSError) as error:
        cause = (
            f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else error
        )
        print(f"escoba: {cause}", file=sys.stderr)
        return 1
    return 0
