"""What import-linter cannot check of the project's layout."""

import ast
import re
from graphlib import TopologicalSorter

from tests.support.paths import ROOT

_IMPORTS_A_TEST = re.compile(r"^\s*(from|import) (tests|e2e)\b.*\b(test_|conftest)", re.MULTILINE)


def test_tests_share_helpers_only_through_support():
    paths = [*ROOT.glob("tests/**/*.py"), *ROOT.glob("e2e/**/*.py")]
    assert _IMPORTS_A_TEST.search("from tests.engine.test_round import dealt")
    assert [path.name for path in paths if _IMPORTS_A_TEST.search(path.read_text("utf-8"))] == []


def test_the_app_has_few_loose_modules():
    assert len(list(ROOT.glob("escoba/app/*.py"))) <= 12


def test_no_feature_touches_the_store_itself():
    paths = ROOT.glob("escoba/features/**/*.py")
    assert [
        path.name for path in paths if re.search(r"(saves|storage)\.store\b", path.read_text("utf-8"))
    ] == []


def test_storage_has_no_import_cycle_even_for_types_or_inside_functions():
    imports = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts): {
            node.module
            for node in ast.walk(ast.parse(path.read_text("utf-8")))
            if isinstance(node, ast.ImportFrom)
        }
        for path in ROOT.glob("escoba/storage/**/*.py")
    }
    assert "escoba.storage.saves" in list(TopologicalSorter(imports).static_order())


def test_each_folder_of_tests_mirrors_one_of_the_source():
    folders = {
        path.parent.relative_to(ROOT / top)
        for top in ("tests", "e2e")
        for path in (ROOT / top).rglob("test_*.py")
    }
    assert [one for one in folders if not any((ROOT / top / one).is_dir() for top in ("escoba", "web"))] == []
