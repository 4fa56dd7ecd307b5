import shutil
import subprocess

import pytest

from tests.support.paths import ROOT


@pytest.mark.parametrize(
    ("path", "source", "passes"),
    [
        ("web/shell/new.js", "export const isOne = (count) => count === 1;", True),
        ("web/shell/new.js", "export const isOne = (count) => count == 1;", False),
        ("e2e/new.mjs", "const unused = 1;\nexport {};", False),
        ("web/shell/main.js", "export const isOne = (count) => count == 1;", True),
    ],
)
def test_new_javascript_is_linted_and_the_older_files_are_exempt(tmp_path, path, source, passes):
    for name in ("biome.jsonc", ".gitignore"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / path).parent.mkdir(parents=True)
    (tmp_path / path).write_text(source)
    result = subprocess.run([ROOT / ".ci/lint-js"], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (result.returncode == 0, "lint/" in result.stderr) == (passes, not passes)
