"""The arena's workers, and the programs that they start. None outlives the arena, however it ends."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import Pipe, parent_process
from multiprocessing.connection import Connection, wait
from subprocess import PIPE, Popen
from threading import Lock, Thread

_ENDING_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")]
_programs: set[Popen[bytes]] = set()
_programs_lock = Lock()


def _kill_with_children(program: Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError):  # macOS gives the second for a group that has ended
        if sys.platform == "win32":
            program.kill()
        else:
            os.killpg(program.pid, signal.SIGKILL)


@contextmanager
def running(command: Sequence[str]) -> Iterator[Popen[bytes]]:
    """A program in a process group of its own, which ends with the block."""
    with _programs_lock:
        program = Popen(command, stdin=PIPE, stdout=PIPE, bufsize=0, start_new_session=True)
        _programs.add(program)
    with program:
        try:
            yield program
        finally:
            with _programs_lock:
                _kill_with_children(program)
                _programs.remove(program)


def _end_with_the_arena(stop: Connection) -> None:
    arena = parent_process()
    assert arena
    wait([stop, arena.sentinel])
    with _programs_lock:
        for program in _programs:
            _kill_with_children(program)
            program.wait()
        os._exit(0)


def _start_worker(stop: Connection) -> None:
    # A signal must not end a worker before its programs. They would inherit SIG_IGN, but not a handler.
    for each in _ENDING_SIGNALS:
        signal.signal(each, lambda *_: None)
    Thread(target=_end_with_the_arena, args=(stop,), daemon=True).start()


@contextmanager
def worker_pool(jobs: int) -> Iterator[ProcessPoolExecutor]:
    """Leaving the block stops the workers at once, whatever they are doing."""
    stop, stopper = Pipe(duplex=False)
    with stop, stopper, ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(stop,)) as pool:
        before = signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
        try:
            yield pool
        finally:
            stopper.send_bytes(b"stop")
            signal.signal(signal.SIGTERM, before)
