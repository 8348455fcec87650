# shellcheck shell=bash
# Sourced after setup.sh. Builds earlier commits with their own scripts, once each, into target/baseline/.

# The first release.
BASELINE=0e198fd

# Runs a command in a fresh copy of a commit, and keeps one folder that it makes.
made_by() {
  local commit=$1 made=$2 kept=$3 checkout status=0
  shift 3
  [[ -d $kept ]] && return
  say "running $* at ${commit:0:7}, which takes some minutes, once"
  # Anywhere inside the checkout, cargo would add the flags in our .cargo/config.toml to that commit's.
  checkout=$(mktemp -d)
  git archive "$commit" | tar -x -C "$checkout" && (cd "$checkout" && "$@") &&
    mkdir -p "$(dirname "$kept")" && mv "$checkout/$made" "$kept" || status=$?
  rm -rf "$checkout"
  return "$status"
}

commit_of() {
  git rev-parse --quiet --verify "$1^{commit}" || die "This clone has no commit $1. Fetch its whole history."
}

# A commit's site, and the campaigns that it plays. Both builds open those, since an older one refuses a newer one's.
need_baseline() {
  local commit
  commit=$(commit_of "$1") || exit
  export TALLOW_BASELINE_DIST=$PWD/target/baseline/$commit/dist TALLOW_BENCH=$PWD/target/baseline/$commit/bench
  made_by "$commit" dist "$TALLOW_BASELINE_DIST" scripts/build
  made_by "$commit" target/bench "$TALLOW_BENCH" scripts/bench --space
}

# The first release's site, for the test of upgrading. A development build is much quicker to make.
need_first_release() {
  local commit
  commit=$(commit_of "$BASELINE") || exit
  export TALLOW_BASELINE_DIST=$PWD/target/baseline/$commit/debug
  made_by "$commit" dist "$TALLOW_BASELINE_DIST" scripts/build --debug
}
