# shellcheck shell=bash
# What the checks share. Each starts in the project's root, with an empty folder in $work.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The tools are too short-lived to earn back the optimising JIT or a concurrent collector.
short_jvm=(-XX:TieredStopAtLevel=1 -XX:+UseSerialGC)
export MAVEN_OPTS="${MAVEN_OPTS:-} ${short_jvm[*]}"
tools=${JAVA_HOME:+$JAVA_HOME/bin/}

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

# Installs those of some Debian packages that are missing. Checks that run side by side take turns.
install_packages() (
  installed() { [ "$(dpkg-query -Wf '${db:Status-Status}\n' "$@" 2>&1 | sort -u)" = installed ]; }
  installed "$@" && return
  exec 9<.ci/common.sh
  flock 9
  installed "$@" && return
  apt=(env DEBIAN_FRONTEND=noninteractive apt-get -o Dpkg::Options::=--force-unsafe-io)
  [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
  quietly "${apt[@]}" update
  quietly "${apt[@]}" install -y --no-install-recommends --no-upgrade "$@"
)

# The headless shell is the same browser without its windows, and so is quicker to install and to run.
install_chromium() {
  [ -z "${CHROMIUM:-}" ] || return 0
  command -v chromium-headless-shell >/dev/null || install_packages chromium-headless-shell
}

install_torch() {
  [ -n "${TORCH_PYTHON:-}" ] || install_packages python3-torch python3-numpy python3-onnx
}

# Installs programs from conda-forge for this check, unless the first is on the path.
install_programs() {
  command -v "$1" >/dev/null && return
  command -v micromamba >/dev/null || fail "install micromamba, or else: $*"
  quietly micromamba create -y -p "$work/programs" -c conda-forge "$@"
  PATH=$work/programs/bin:$PATH
}

# Runs Maven with the linters, unless .ci/run has built everything. The log is in $BUILD_LOG.
build() {
  [ -z "${BUILD_LOG:-}" ] || return 0
  BUILD_LOG=$work/build.log
  quietly mvn -B -ntp -Plint "$@"
  mv "$work/output" "$BUILD_LOG"
  # The compiler's -Werror cannot serve: JDK 17 always warns of the incubating vector module.
  ! grep -E '^\[WARNING\] .*\.java:' "$BUILD_LOG" || fail 'the warnings above count as errors'
}

# Puts the library's classes at a commit in $work/baseline, as the jars that the api profile reads.
build_baseline() (
  git cat-file -e "$1^{commit}" || fail "this clone lacks $1: fetch the whole history"
  mkdir "$work/baseline"
  git archive "$1" | tar -x -C "$work/baseline"
  cd "$work/baseline"
  quietly mvn -B -Dmaven.test.skip -Dmaven.resources.skip -Danimal.sniffer.skip -pl othello-search -am package
  for module in othello-{core,eval,search}; do
    cp "$module/target/$module"-*.jar "$module.jar"
  done
)

# Fails unless the build ran all of a test class.
tested() {
  grep -E "Tests run: [1-9].*Skipped: 0.*\.$1\$" "$BUILD_LOG" || fail "$1 did not run"
}

# The command, as the build left it.
othello() { "${tools}java" "${short_jvm[@]}" -jar othello-examples/cli/target/othello.jar "$@"; }

# Fails unless a command succeeds, prints a text, and writes nothing on standard error.
prints() {
  local text=$1
  shift
  "$@" >"$work/out" 2>"$work/err" || fail "$*: $(cat "$work/err")"
  [ ! -s "$work/err" ] || fail "$* wrote on standard error: $(cat "$work/err")"
  grep -qF -- "$text" "$work/out" || fail "$* did not print '$text' but: $(cat "$work/out")"
}
