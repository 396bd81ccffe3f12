#!/usr/bin/env bash
# Installs and builds one of the things that the comparison may need.
#   server  escape-server and the browser client, in build/compare
#   tools   the load generator and the relay, there too
#   peers   the npm packages
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../../.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

build() {
    install_packages "${BUILD_PACKAGES[@]}" "${SERVER_PACKAGES[@]}" "${WEB_PACKAGES[@]}" \
        libcmocka-dev:pc=cmocka
    echo "Building: $*" >&2
    cmake -S . -B build/compare -DCMAKE_BUILD_TYPE=Release -DESCAPE_TESTS=ON \
        -DESCAPE_TERMINAL=OFF -DESCAPE_WINDOW=OFF >/dev/null
    cmake --build build/compare --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$@" >/dev/null
}

# The native add-ons come ready built, so no package's script need run.
install_peers() {
    install_packages npm:npm
    cd tests/bench/comparison/peers
    exec 9<package.json
    flock 9
    if ! cmp -s package-lock.json node_modules/installed.json; then
        npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2
        cp package-lock.json node_modules/installed.json
    fi
}

case $1 in
server) build escape-server escape-web ;;
tools) build compare_load compare_relay ;;
peers) install_peers ;;
esac
