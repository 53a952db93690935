#!/usr/bin/env bash
# Takes a fresh Debian 12 machine to a built Galloper: installs what is missing, builds, and does one job.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=packaging/packages.sh
source "$root/packaging/packages.sh"

# Once the tests have been asked for, the build folder keeps them.
build() {
  local generator=()
  [ -f "$root/build/CMakeCache.txt" ] || generator=(-G Ninja)
  cmake -S "$root" -B "$root/build" "${generator[@]}" --log-level=WARNING "${@:2}"
  cmake --build "$root/build" --parallel "$(nproc)" --target "$1"
}

# The tests make thousands of commits, and each waits for the disk. They go in memory if it has 4 GB to spare, and
# programs may be run from it.
use_memory_for_scratch() {
  local free
  free=$(df --output=avail /dev/shm 2>/dev/null | tail -n 1) || return 0
  if [ -z "${TMPDIR:-}" ] && [ -w /dev/shm ] && [ "$free" -ge 4000000 ] &&
    ! grep -q '^[^ ]* /dev/shm .*noexec' /proc/mounts; then
    export TMPDIR=/dev/shm
  fi
}

case "${1:-}" in
  build)
    install_missing "${build_packages[@]}"
    build galloper
    echo "Built $root/build/galloper"
    ;;
  demo)
    install_missing "${build_packages[@]}"
    build galloper
    "$root/build/galloper" demo "${@:2}"
    ;;
  deb)
    install_missing "${build_packages[@]}" "${deb_packages[@]}"
    build galloper_manual
    rm -f "$root"/build/galloper_*.deb
    (cd "$root/build" && cpack)
    echo "Install it with: sudo apt install" "$root"/build/galloper_*.deb
    ;;
  archive)
    install_missing "${build_packages[@]}" "${archive_packages[@]}"
    build galloper_manual
    echo "Made $("$root/packaging/archive/make.sh" "$root/build" "$root/build")"
    ;;
  test)
    install_missing "${build_packages[@]}" "${test_packages[@]}" "${deb_packages[@]}" "${archive_packages[@]}"
    command -v npm >/dev/null || install_missing npm
    npm ci --prefix "$root/tests/browser" --no-audit --no-fund --loglevel=error
    build all -DGALLOPER_TESTS=ON -DGALLOPER_WERROR=ON
    use_memory_for_scratch
    ctest --test-dir "$root/build" --parallel "$(nproc)" --output-on-failure --no-tests=error "${@:2}"
    ;;
  *)
    cat >&2 <<USAGE
Usage: $0 demo [DIR]   build, and play the example battle
       $0 test         build, and run the tests
       $0 deb          build a Debian package
       $0 archive      build an archive that runs from any folder
       $0 build        only build
USAGE
    exit 2
    ;;
esac
