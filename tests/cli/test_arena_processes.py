"""However the arena ends, so does everything that it started."""

import os
import shlex
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

# A shell that never replies, with a child of its own. Left behind, they would outlast the patience.
SILENT_SHELL = shlex.join(["sh", "-c", "sleep 100 & echo started >&2; wait"])
PATIENCE_S = 60


def heed_signals():
    # Tests that are run in the background ignore these, and the arena would inherit that.
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


@contextmanager
def arena(*arguments):
    command = [sys.executable, "-m", "escoba", "arena", *arguments, "--jobs", "2"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        bufsize=0,
        start_new_session=True,
        preexec_fn=heed_signals,
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def last_words(process):
    """Every worker and program shares the arena's standard error, which closes only when all have ended."""
    return process.communicate(timeout=PATIENCE_S)[1].decode()


@pytest.mark.parametrize(
    ("send", "number", "status"),
    [
        (os.killpg, signal.SIGINT, 130),
        (os.kill, signal.SIGINT, 130),
        (os.kill, signal.SIGTERM, 143),
        (os.killpg, signal.SIGTERM, 143),
        (os.killpg, signal.SIGHUP, -signal.SIGHUP),
        (os.kill, signal.SIGKILL, -signal.SIGKILL),
    ],
)
def test_a_signal_ends_the_arena_its_workers_and_their_programs(send, number, status):
    with arena(SILENT_SHELL, "easy", "--timeout", "100") as process:
        for _worker in range(2):
            assert b"started" in process.stderr.readline()
        send(process.pid, number)
        assert "Traceback" not in last_words(process)
        assert process.returncode == status


def test_a_shell_that_times_out_takes_its_children_with_it():
    with arena(SILENT_SHELL, "easy", "--timeout", "1") as process:
        assert "no reply within 1 s" in last_words(process)
        assert process.returncode == 1
