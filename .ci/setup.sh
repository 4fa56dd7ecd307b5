# Shared by ./play and ./check. Usage: set_up [EXTRA]
set_up() {
  for python in "${PYTHON:-python3}" python3.14 python3.13 python3.12 python3.11 python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      "$python" .ci/bootstrap.py "$@"
      export PATH="$PWD/.venv/bin:$PATH"
      return
    fi
  done
  echo "escoba: Python 3.11 or newer is needed. Install it, or name it in PYTHON." >&2
  exit 1
}
