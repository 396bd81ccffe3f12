#!/usr/bin/env bash
# Makes the source archive, and builds the Debian package from it.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
# shellcheck source=scripts/sources.sh
source "$root/scripts/sources.sh"

case $* in
"" | --source-only) ;;
*)
    echo "Usage: packaging/build.sh [--source-only]" >&2
    exit 2
    ;;
esac

version=$(sed -nE 's/^#define ESCAPE_VERSION_(MAJOR|MINOR|PATCH) //p' \
    "$root/include/escape/version.h" | paste -s -d .)
name=escape-together-$version
output=$root/build/packages
archive=$output/$name.tar.gz

# All is dated as the sources are, so that the same ones give the same archive.
date_of_sources() {
    if [[ -e $root/.git ]]; then
        git -C "$root" log -1 --format=%ct
    else
        date -r "$root/CMakeLists.txt" +%s
    fi
}

make_archive() {
    list_sources "$root" | LC_ALL=C sort -z |
        tar -c -C "$root" --null --files-from - --transform "s,^,$name/,S" \
            --mtime "@$SOURCE_DATE_EPOCH" --owner 0 --group 0 --numeric-owner --mode u+w,go=rX |
        gzip -9 --no-name >"$archive"
    echo "$archive"
}

write_changelog() {
    cat <<END
escape-together ($version) unstable; urgency=medium

  * Built from $name.tar.gz.

 -- $(sed -n 's/^Maintainer: //p' debian/control)  $(date -u -R -d "@$SOURCE_DATE_EPOCH")
END
}

make_deb() {
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    tar -x -f "$archive" -C "$work"
    cd "$work/$name"
    cp -r packaging/debian .
    write_changelog >debian/changelog
    if ! DEB_BUILD_OPTIONS="noautodbgsym ${DEB_BUILD_OPTIONS:-}" \
        dpkg-buildpackage --build=binary --no-sign >"$output/log" 2>&1 </dev/null; then
        tail -n 30 "$output/log" >&2
        echo "The build failed. All that it said is in $output/log." >&2
        exit 1
    fi
    cd "$work"
    mv ./*.deb "$output"
    echo "$output/escape-together_${version}_$(dpkg --print-architecture).deb"
}

install_packages git:git
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(date_of_sources)}
mkdir -p "$output"
make_archive
if [[ $* != --source-only ]]; then
    install_packages "${BUILD_PACKAGES[@]}" "${SERVER_PACKAGES[@]}" "${SSH_PACKAGES[@]}" \
        "${WINDOW_PACKAGES[@]}" "${WEB_PACKAGES[@]}" "${DEB_PACKAGES[@]}"
    make_deb
fi
