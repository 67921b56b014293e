# Functions that install the system's part of what the checks need.

from_debian() {
  if ! dpkg -s "$@" >/dev/null 2>&1; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
  fi
}

# For a program that Debian lacks. Without micromamba, put it on PATH yourself.
from_conda_forge() {
  PATH="$PATH:$PWD/build/$1/bin"
  if ! command -v "$1" >/dev/null && command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$PWD/build/$1" --channel conda-forge "$1"
  fi
}
