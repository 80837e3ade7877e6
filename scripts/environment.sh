# Sourced by the other scripts. Makes and fills a virtual environment in the clone.

ROOT=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)

find_python() {
    for candidate in ${PYTHON:-} python3 python3.13 python3.12 python3.11 python; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    echo "Gridrace needs Python 3.11 or later. Install it, or name it in the PYTHON variable." >&2
    return 1
}

# install FOLDER LABEL PIP-ARGUMENTS...: does nothing when the requirements are as they were last time.
install() {
    VENV=$ROOT/$1 stamp=$ROOT/$1/.installed-$2
    shift 2
    if ! "$VENV/bin/python" -m pip --version >/dev/null 2>&1; then
        python=$(find_python)
        "$python" -m venv --clear "$VENV" || {
            echo "Could not make $VENV. On Debian or Ubuntu, install python3-venv first." >&2
            return 1
        }
    fi
    wanted=$(cd "$ROOT" && { pwd; cat pyproject.toml requirements*.txt benchmarks/requirements*.txt; } | cksum)
    if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
        echo "Installing into $VENV. This takes a minute or two, once." >&2
        (cd "$ROOT" && "$VENV/bin/python" -m pip install --quiet --disable-pip-version-check "$@" >&2)
        echo "$wanted" >"$stamp"
    fi
}
