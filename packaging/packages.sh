# The Debian packages that each job needs, and how to install them. Sourced by other scripts.
# shellcheck shell=bash disable=SC2034

build_packages=(
  cmake g++ ninja-build pkg-config
  libboost-dev libcli11-dev libexpected-dev libfmt-dev libgit2-dev libkainjow-mustache-dev libsodium-dev
  libpng-dev librsvg2-dev libutf8proc-dev libyaml-cpp-dev nlohmann-json3-dev fonts-dejavu-core
)
test_packages=(chromium git libbenchmark-dev libgtest-dev python3 python3-jsonschema python3-markdown-it python3-pil
  python3-yaml)
lint_packages=(clang-format-16 clang-tidy-16 python3-flake8 shellcheck)

install_missing() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so nothing is installed. You need the equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *" installed"* ]] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing these Debian packages first: ${missing[*]}"
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
