#!/usr/bin/env bash
# Lints the package and its tests with the browser client's tools. build.sh checks the types.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
frontends/web/install.sh --dev
PATH=$PWD/frontends/web/node_modules/.bin:$PATH

eslint --max-warnings 0 --config bindings/js/eslint.config.js bindings/js/src tests/bindings/js
prettier --check --print-width 100 bindings/js/{src,*.js,*.json} tests/bindings/js
