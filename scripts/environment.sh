# Sourced by the other scripts: makes .venv in the checkout, and brings it up to date with pyproject.toml.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

install_debian_packages() {
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    echo "Installing $*" >&2
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null
}

find_uv() {
    if uv --version >/dev/null 2>&1; then
        uv=uv
        return
    fi
    uv=$root/.uv/bin/uv
    if [ ! -x "$uv" ]; then
        python3 -c 'import ensurepip' 2>/dev/null || install_debian_packages python3-venv
        python3 -m venv "$root/.uv"
        "$root/.uv/bin/pip" install --quiet uv
    fi
}

# Arguments go to `uv sync`.
prepare_environment() {
    local stamp="$root/.venv/.synced$*"
    if [ ! "$stamp" -nt "$root/pyproject.toml" ]; then
        find_uv
        "$uv" sync --project "$root" --inexact "$@"
        touch "$stamp"
    fi
    export PATH="$root/.venv/bin:$PATH"
}
