"""Goes into the runtime's archive, and so runs as Python starts. It makes importing from an archive quick.

Python's own importer opens the archive and unmarshals the module twice for each import.
"""

import marshal
import sys
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from zipimport import zipimporter

# Before a member's name in the archive, and before the code in a member.
_ZIP_HEADER, _PYC_HEADER = 30, 16


class _Archive:
    """A finder and loader for what precompile.py writes: bytecode, stored with no compression."""

    def __init__(self, path: str) -> None:
        self._path, self._file = path, open(path, "rb", buffering=0)  # noqa: SIM115, PTH123
        self._members = zipimporter(path)._get_files()  # type: ignore[attr-defined]

    def find_spec(self, name: str, _path: object = None, _target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for member, is_package in ((f"{stem}.pyc", False), (f"{stem}/__init__.pyc", True)):
            if member in self._members:
                spec = ModuleSpec(name, self, origin=f"{self._path}/{member}", is_package=is_package)  # type: ignore[arg-type]
                spec.loader_state, spec.has_location = member, True
                return spec
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        """Python then makes an ordinary one."""

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        member = module.__spec__.loader_state
        size, offset = self._members[member][3:5]
        self._file.seek(offset + _ZIP_HEADER + len(member) + _PYC_HEADER)
        exec(marshal.loads(self._file.read(size - _PYC_HEADER)), vars(module))


def import_from(path: str) -> None:
    sys.meta_path.insert(sys.meta_path.index(PathFinder), _Archive(path))


import_from(__file__.rpartition("/")[0])
__import__("stand_ins")
