# shellcheck shell=bash
# What the checks share. Each starts in the project's root, with an empty folder in $work.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Maven's own JVM never earns back the optimising JIT. Tests run in JVMs of their own.
export MAVEN_OPTS="${MAVEN_OPTS:-} -XX:TieredStopAtLevel=1 -XX:+UseSerialGC"

step() { printf '\n== %s (at %d s)\n' "$1" "$SECONDS"; }

fail() {
  printf 'FAILED: %s\n' "$1" >&2
  exit 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
  "$@" >"$work/output" 2>&1 || {
    tail -n 100 "$work/output" >&2
    fail "$*"
  }
}

# Installs those of some Debian packages that are missing.
install_packages() {
  local package missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  for package; do
    dpkg -s "$package" >/dev/null 2>&1 || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  quietly "${as_root[@]}" apt-get update
  quietly "${as_root[@]}" apt-get install -y --no-install-recommends "${missing[@]}"
}

# Fails unless a command succeeds, prints a text, and writes nothing on standard error.
prints() {
  local text=$1
  shift
  "$@" >"$work/out" 2>"$work/err" || fail "$*: $(cat "$work/err")"
  [ ! -s "$work/err" ] || fail "$* wrote on standard error: $(cat "$work/err")"
  grep -qF -- "$text" "$work/out" || fail "$* did not print '$text' but: $(cat "$work/out")"
}

# Fails if a Maven log holds a warning about a source file. The compiler's -Werror cannot serve:
# JDK 17 always warns of the incubating vector module.
refuse_warnings() {
  if grep -E '^\[WARNING\] .*\.java:' "$1"; then
    fail 'the warnings above count as errors'
  fi
}
