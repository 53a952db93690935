#!/usr/bin/env bash
# Builds release 1.0.0 from this repository's history, and times the present program beside it. Then it times a long
# game. Run `packaging/quickstart.sh test` first, which builds the benchmarks.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
release=$root/build/1.0.0

if [ ! -d "$release" ]; then
  mkdir "$release"
  git -C "$root" archive f6eccd1 | tar -x -C "$release"
fi
"$release/packaging/quickstart.sh" build

GALLOPER_RELEASE=$release/build/galloper "$root/build/galloper_release_benchmark" "$@"
"$root/build/galloper_benchmark" --benchmark_filter=long_game
