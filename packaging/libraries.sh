# Finds the shared libraries that a built program needs. Sourced by the scripts that package it.
# shellcheck shell=bash
set -o pipefail

# Prints the path of each library that the program names, but is not linked with. It loads those when it needs them.
late_libraries_of() {
  local name
  grep -aoP 'lib[\w+.-]+\.so[.\d]+(?=\x00)' "$1" | sort -u | while read -r name; do
    objdump -p "$1" | grep "NEEDED *$name$" >/dev/null || g++ -print-file-name="$name"
  done
}

# Reads the paths of files, and prints each Debian package that one of them is from. A package may have listed its
# file under /lib, which is now a link to /usr/lib.
packages_of() {
  xargs realpath | sed 's|^/usr|*|' | xargs dpkg-query --search | cut -d: -f1 | sort -u
}
