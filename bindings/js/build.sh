#!/usr/bin/env bash
# Fills dist/ with libescape as WebAssembly, and with the JavaScript and declarations that src/
# compiles to. Each is left alone while it is up to date.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")"
root=../..

# Whether the first file is missing, or older than anything in the rest.
is_stale() {
    [[ ! -e $1 || -n $(find "${@:2}" build.sh -newer "$1" -print -quit) ]]
}

# The stack comes first in memory, so that overflowing it traps. Memory stops at 2 GiB, as
# JavaScript would be given a higher address as a negative number.
compile_library() {
    local sources
    mapfile -t sources < <(find $root/libescape -name '*.c' |
        grep -Ev '/libescape/(app|bots|json|own|proof)/' | LC_ALL=C sort)
    clang --target=wasm32-wasi -mexec-model=reactor -std=c11 -Os -fno-strict-aliasing \
        -fvisibility=hidden -I$root/include -I$root/libescape "${sources[@]}" -o dist/escape.wasm \
        -Wl,--export-dynamic,--export=malloc,--export=free,--strip-all \
        -Wl,--stack-first,-z,stack-size=262144,--max-memory=2147483648
}

compile_typescript() {
    $root/frontends/web/install.sh --dev
    find dist \( -name '*.js' -o -name '*.ts' \) -delete
    $root/frontends/web/node_modules/.bin/tsc >&2
}

# Two builds may well start at the same moment.
exec 8<package.json
if command -v flock >/dev/null; then flock 8; fi

mkdir -p dist
cmp -s $root/LICENSE dist/LICENSE || cp $root/LICENSE dist/
if is_stale dist/escape.wasm $root/include $root/libescape; then compile_library; fi
if is_stale dist/index.js src tsconfig.json; then compile_typescript; fi
