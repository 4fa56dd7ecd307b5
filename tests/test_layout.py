"""What import-linter cannot check of the project's layout."""

import re

from tests.support.paths import ROOT

_IMPORTS_A_TEST = re.compile(r"^\s*(from|import) (tests|e2e)\b.*\b(test_|conftest)", re.MULTILINE)


def test_tests_share_helpers_only_through_support():
    paths = [*ROOT.glob("tests/**/*.py"), *ROOT.glob("e2e/**/*.py")]
    assert _IMPORTS_A_TEST.search("from tests.engine.test_round import dealt")
    assert [path.name for path in paths if _IMPORTS_A_TEST.search(path.read_text("utf-8"))] == []


def test_each_folder_of_tests_mirrors_one_of_the_source():
    folders = {
        path.parent.relative_to(ROOT / top)
        for top in ("tests", "e2e")
        for path in (ROOT / top).rglob("test_*.py")
    }
    assert [one for one in folders if not any((ROOT / top / one).is_dir() for top in ("escoba", "web"))] == []
