# shellcheck shell=sh
# Finds the tools that ./maquette and ./check need. They set $root to the checkout and source this file.

. "$root/cnf/job.sh"

say() { printf 'maquette: %s\n' "$*" >&2; }
die() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# Runs a command while no other run in this checkout builds or installs.
alone() (
  mkdir -p "$root/target" && exec 9>"$root/target/lock" || exit 1
  if have flock; then flock 9; elif have lockf; then lockf 9; fi
  "$@" </dev/null
)

# Installs a package of conda-forge into .toolchain/$1, unless an earlier run finished doing so.
from_conda_forge() {
  prefix=$root/.toolchain/$1
  shift
  [ -e "$prefix/installed" ] && return
  say "installing $1 from conda-forge into $prefix"
  rm -rf "$prefix"
  micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 &&
    touch "$prefix/installed"
}

is_jdk() { [ -x "$1/bin/javac" ] && grep -qs '^JAVA_VERSION="25[."]' "$1/release"; }

# Sets JAVA_HOME to a JDK 25.
find_jdk() {
  is_jdk "${JAVA_HOME-}" && return
  on_path=$(readlink -f "$(command -v javac)" 2>/dev/null) || true
  for JAVA_HOME in "${on_path%/bin/javac}" /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
    ~/.sdkman/candidates/java/* ~/.jdks/* ~/.local/share/mise/installs/java/* "${CONDA_PREFIX-}/lib/jvm" \
    /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home; do
    is_jdk "$JAVA_HOME" && return
  done
  JAVA_HOME=$root/.toolchain/jdk/lib/jvm
  [ -e "$root/.toolchain/jdk/installed" ] || { have micromamba && alone from_conda_forge jdk openjdk=25; } ||
    die "no JDK 25 was found. Install one (such as Eclipse Temurin 25) and set JAVA_HOME to it, or install micromamba."
}

# Sets $maven to Maven's launcher.
find_maven() {
  maven=$(command -v mvn) && return
  maven=$root/.toolchain/maven/bin/mvn
  [ -e "$root/.toolchain/maven/installed" ] || { have micromamba && alone from_conda_forge maven maven --no-deps; } ||
    die "Maven was not found. Install Maven 3.8 or later (the package is usually called maven), or install micromamba."
}

# A build is too short for the optimising compiler to pay. A heap or language meant for the product must not apply.
run_maven() (
  cd "$root" && export JAVA_HOME &&
    MAVEN_OPTS="-XX:TieredStopAtLevel=1 -Xmx1g -Duser.language=en ${MAVEN_OPTS-}" \
      "$maven" --batch-mode --no-transfer-progress "$@"
)
