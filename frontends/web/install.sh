#!/usr/bin/env bash
# Installs the npm packages that building needs, or with --dev those that checking needs too.
# It does nothing if they are there.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")"
if [[ ${1:-} == --dev ]]; then
    probe=node_modules/eslint flag=--include=dev
else
    probe=node_modules/preact flag=--omit=dev
fi

# Two builds may well start at the same moment.
exec 9<package.json
if command -v flock >/dev/null; then flock 9; fi
if [[ ! -d $probe ]] || ! cmp -s package-lock.json node_modules/installed.json; then
    npm ci "$flag" --ignore-scripts --no-audit --no-fund --loglevel=error >&2
    cp package-lock.json node_modules/installed.json
fi
