#!/bin/sh
# Installs what a make target needs: site, checks or engines. Each includes the one before it.
# A step is marked as done only when it has succeeded, so a run that failed is simply run again.
set -eu
cd "$(dirname "$0")/.."
mkdir -p .cache
log=.cache/setup.log

fail() { echo "setup: $*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

# step STAMP_FILE INPUTS ADVICE COMMAND...: run COMMAND unless it has succeeded with these same inputs.
step() {
  stamp=$1 advice=$3
  # shellcheck disable=SC2086
  wanted=$({ pwd; cat $2; } | cksum)
  shift 3
  [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && return
  echo "setup: $*"
  "$@" >"$log" 2>&1 || fail "$advice (details are in $log)"
  echo "$wanted" >"$stamp"
}

# Each name is also tried from /, because in the checkout pyenv fails if the version in
# .python-version is not installed.
find_python() {
  for name in python3.13 python3.12 python3.11 python3 python .venv/bin/python; do
    for place in . /; do
      (cd "$place" && "$name" -c 'import sys; assert sys.version_info >= (3, 11); print(sys.executable)') 2>/dev/null && return
    done
  done
  return 1
}

debian_install() {
  [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release || return 1
  echo "setup: apt-get install $*"
  { apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"; } >"$log" 2>&1
}

network="Check the network, then run this again."
has npm || fail "npm was not found. Install Node.js 20 or newer, then run this again."
python=$(find_python) || fail "Python 3.11 or newer was not found. Install Python 3.13, then run this again."
if ! .venv/bin/python -m pip --version >/dev/null 2>&1 || [ "$(.venv/bin/python -V)" != "$("$python" -V)" ]; then
  echo "setup: making .venv with $python"
  "$python" -m venv --clear .venv >"$log" 2>&1 ||
    fail "Could not create .venv. Install Python's venv module (Debian: python3-venv), then run this again."
fi
pip=".venv/bin/python -m pip install -c constraints.txt -e"
# shellcheck disable=SC2086
step .venv/.site "pyproject.toml constraints.txt" "Could not install the Python packages. $network" $pip .
[ "$1" = site ] && exit

# shellcheck disable=SC2086
step .venv/.checks "pyproject.toml constraints.txt" "Could not install the test packages. $network" $pip '.[dev]'
step node_modules/.checks package-lock.json "Could not install the npm packages. $network" npm ci --ignore-scripts
has chromium-headless-shell || debian_install chromium chromium-headless-shell fonts-liberation ||
  has chromium || has chromium-browser || has google-chrome ||
  step .venv/.chromium constraints.txt "Could not download Chromium. Put one on PATH, then run this again." \
    .venv/bin/playwright install chromium
# The browser tests check the layout with a wide font. A Mac comes with Verdana.
[ "$(uname)" = Darwin ] || fc-list : family 2>/dev/null | grep -qxE 'DejaVu Sans|Verdana' ||
  debian_install fontconfig fonts-dejavu-core ||
  fail "The font DejaVu Sans was not found. Install it (Debian: fonts-dejavu-core), then run this again."
[ "$1" = checks ] && exit

{ { has firefox-esr || has firefox; } && has WebKitWebDriver && has xvfb-run; } ||
  debian_install firefox-esr webkit2gtk-driver xvfb xauth ||
  fail "Install firefox-esr, webkit2gtk-driver, xvfb and xauth, then run this again."
if ! has geckodriver && [ ! -x .cache/gecko/bin/geckodriver ]; then
  { has micromamba && micromamba create -y -p "$PWD/.cache/gecko" -c conda-forge geckodriver >"$log" 2>&1; } ||
    fail "geckodriver was not found. Put it on PATH, or install micromamba, then run this again."
fi
