"""Makes .venv and installs the project in it, unless that is already done. Arguments: extras to install."""

import hashlib
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"


def _run(command: list[str], advice: str) -> None:
    if subprocess.run(command, check=False).returncode:
        sys.exit(f"escoba: {advice}")


def main() -> None:
    extras = ",".join(sys.argv[1:])
    # An editable install names its folder, so a moved checkout is installed again.
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{extras or 'base'}"
    python = VENV / "bin" / "python"
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up .venv…", file=sys.stderr)
    if not (python.exists() and (VENV / "bin" / "pip").exists()):
        advice = "could not make .venv; on Debian and Ubuntu, install python3-venv"
        _run([sys.executable, "-m", "venv", "--clear", str(VENV)], advice)
    target = f"{ROOT}[{extras}]" if extras else str(ROOT)
    _run([str(python), "-m", "pip", "install", "--quiet", "--editable", target], "pip could not install it")
    stamp.write_text(wanted)


main()
