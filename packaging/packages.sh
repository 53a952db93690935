# The Debian packages that each job needs, and how to install them. Sourced by other scripts.
# shellcheck shell=bash disable=SC2034

build_packages=(
  cmake esbuild g++ ninja-build pkg-config
  libboost-dev libcli11-dev libexpected-dev libfmt-dev libgit2-dev libkainjow-mustache-dev libsodium-dev
  libcctz-dev libcsv-dev libjemalloc-dev libcurl4-openssl-dev libgmime-3.0-dev libmicrohttpd-dev libxml2-dev ca-certificates tzdata
  libicu-dev libpng-dev librsvg2-dev libutf8proc-dev libyaml-cpp-dev nlohmann-json3-dev libisal-dev nettle-dev fonts-dejavu-core
  clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32 node-yaml zopfli
)
test_packages=(chromium chromium-headless-shell git libbenchmark-dev libgtest-dev python3 python3-jsonschema python3-markdown-it python3-pil
  python3-yaml caddy dovecot-imapd openssl python3-aiosmtpd firefox-esr gir1.2-webkit2-4.1 python3-gi xauth xvfb lintian zsh)
deb_packages=(dpkg-dev file)
archive_packages=(patchelf)
fuzz_packages=(clang-16 libclang-rt-16-dev)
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
  local daemons=()
  for package in "${missing[@]}"; do
    case $package in
      caddy) daemons+=(caddy) ;;
      dovecot-imapd) command -v /usr/sbin/dovecot >/dev/null || daemons+=(dovecot) ;;
    esac
  done
  if [ ${#daemons[@]} -gt 0 ]; then
    install_without_daemons "${missing[@]}"
  else
    install_packages "${missing[@]}"
  fi
}

install_packages() {
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# The tests run their own Dovecot and Caddy. The packages' would start now, unless a policy forbids it, and at every boot.
install_without_daemons() {
  local daemon policy=/usr/sbin/policy-rc.d ours=false status=0
  if [ ! -e "$policy" ]; then
    ours=true
    printf '#!/bin/sh\nexit 101\n' | "${as_root[@]}" tee "$policy" >/dev/null
    "${as_root[@]}" chmod +x "$policy"
  fi
  install_packages "$@" || status=$?
  if $ours; then "${as_root[@]}" rm "$policy"; fi
  if [ "$status" -ne 0 ]; then return "$status"; fi
  for daemon in "${daemons[@]}"; do
    if [ -d /run/systemd/system ]; then "${as_root[@]}" systemctl disable --now "$daemon.service"; fi
    if [ -d /run/systemd/system ] && [ "$daemon" = dovecot ]; then "${as_root[@]}" systemctl disable --now dovecot.socket; fi
    if [ -e "/etc/init.d/$daemon" ]; then "${as_root[@]}" update-rc.d "$daemon" disable; fi
  done
}
