#!/usr/bin/env bash
# Fuzzes each reader, or those that are named, for FUZZ_SECONDS. A failing input is left in build/fuzz/.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=packaging/packages.sh
source "$root/packaging/packages.sh"
install_missing "${build_packages[@]}" "${fuzz_packages[@]}"

out=$root/build/fuzz
cmake -S "$root" -B "$out" -G Ninja --log-level=WARNING -DGALLOPER_FUZZ=ON -DGALLOPER_SANITIZE=ON \
  -DGALLOPER_ENGINE=OFF -DCMAKE_CXX_COMPILER=clang++-16 \
  -DCMAKE_BUILD_TYPE=Fuzz -DCMAKE_CXX_FLAGS_FUZZ="-O1 -gline-tables-only"
cmake --build "$out" --parallel "$(nproc)" --target galloper_fuzz

export G_SLICE=always-malloc LSAN_OPTIONS=suppressions=$root/tests/fuzz/known_leaks.txt
cd "$root/tests/fuzz/corpus"
[ $# -gt 0 ] || set -- *
for target in "$@"; do
  mkdir -p "$out/found/$target"
  GALLOPER_FUZZ_TARGET=$target "$out/galloper_fuzz" -max_total_time="${FUZZ_SECONDS:-600}" \
    -timeout=60 -detect_leaks=0 -max_len=4096 -dict="$root/tests/fuzz/words.dict" -artifact_prefix="$out/$target-" -print_final_stats=1 \
    "$out/found/$target" "$target"
done
