#!/usr/bin/env bash
# Packs a built Galloper with its libraries, its font and the time zones, as an archive that runs from any folder.
# Usage: make.sh BUILD_FOLDER OUTPUT_FOLDER. It prints the archive's path.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=packaging/libraries.sh
source "$here/../libraries.sh"
program=$1/galloper
name=$("$program" --version | tr ' ' -)
archive=$2/$name-linux-$(uname -m).tar.gz
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
home=$scratch/$name

cmake --install "$1" --prefix "$home" --strip >/dev/null
mkdir -p "$home"/{libexec,lib,share/fonts,share/licences}
mv "$home/bin/galloper" "$home/libexec"
install "$here/galloper" "$home/bin"

# The C library stays the machine's own, since it has to match the machine's loader and its ways of looking up names.
mapfile -t late < <(late_libraries_of "$program")
mapfile -t libraries < <(
  { printf '%s\n' "${late[@]}"; ldd "$program" "${late[@]}" | awk '$2 == "=>" { print $3 }'; } |
    grep -vE '/lib(c|m|dl|pthread|resolv|rt)\.so' | awk -F/ '!seen[$NF]++'
)
cp --dereference "${libraries[@]}" "$home/lib"
# This older kind of search path also holds for what the libraries load, and is not passed on to other programs.
patchelf --force-rpath --set-rpath "\$ORIGIN/../lib" "$home/libexec/galloper"

fonts=(/usr/share/fonts/truetype/dejavu/DejaVu{Sans,Serif}{,-Bold}.ttf)
cp "${fonts[@]}" "$here/fonts.conf" "$home/share/fonts"
tar -c -C /usr/share --exclude=right --exclude=posix --exclude=localtime zoneinfo | tar -x -C "$home/share"

for package in $(printf '%s\n' "${libraries[@]}" "${fonts[@]}" /usr/share/zoneinfo/zone.tab | packages_of); do
  cp --dereference "/usr/share/doc/$package/copyright" "$home/share/licences/$package"
  dpkg-query --show --showformat='${Package} ${source:Package} ${source:Version}\n' "$package"
done >"$scratch/sources"
{
  echo "Each line gives a Debian package that this archive has files from, its source package, and its version."
  echo "The source code of each is at https://snapshot.debian.org/. Its licence is in this folder."
  cat "$scratch/sources"
} >"$home/share/licences/README"

tar -c -z -f "$archive" -C "$scratch" --owner=0 --group=0 "$name"
echo "$archive"
