#!/usr/bin/env bash
# Installs what the tests lack and runs them. --long runs the long tests instead. Other arguments go to vitest.
set -euo pipefail
cd "$(dirname "$0")/.."

# Slow end-to-end tests. With them, a run on two cores would take over 20 minutes.
LONG=(
  test/commands/{bisect,drift,init,merge}.test.ts
  test/github/{examples,gitea}.test.ts
  test/harnesses/{catch2,nanobench}.test.ts
  test/page/navigation.test.ts
  test/studies/{kv-store,stock-db,table-scan}.test.ts
)

scripts/install.sh test
export PATH="$PWD/.tools/bin:$PATH:/usr/sbin:$PWD/.tools/browser"

if ((EUID != 0)) && ! unshare --map-root-user --net --mount true 2>/dev/null; then
  echo "The tests make network and mount namespaces, which only root may do here: running them through sudo."
  vitest() { sudo env PATH="$PATH" npx vitest run --no-cache "$@"; }
else
  vitest() { npx vitest run "$@"; }
fi

on_newest_valgrind() {
  PATH="$PWD/.tools/valgrind/bin:$PATH"
  echo "Again, on $(valgrind --version)"
  vitest "$@"
}

case "$*" in
  "")
    vitest "${LONG[@]/#/--exclude=}"
    on_newest_valgrind test/engines/{tracer/tool,tracer/turns,exactness}
    ;;
  --long)
    vitest "${LONG[@]}"
    on_newest_valgrind test/engines
    ;;
  *) vitest "$@" ;;
esac
