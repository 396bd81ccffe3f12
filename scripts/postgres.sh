#!/usr/bin/env bash
# Becomes a PostgreSQL of its own on loopback: postgres.sh FOLDER PORT [postgres's flags]
#
# The folder is made the first time. Its user is "escape", whose password is in FOLDER/password.
# SIGINT stops it, and so does the end of whoever started it.
set -euo pipefail

# Otherwise bash would carry on, once the command that it was waiting for had ended well.
trap 'exit 130' INT

folder=$1 port=$2
shift 2

# Debian keeps each version's programs off the PATH. A folder needs the version that made it.
version=$(cat "$folder/data/PG_VERSION" 2>/dev/null ||
    find /usr/lib/postgresql -name initdb 2>/dev/null | cut -d / -f 5 | sort -n | tail -n 1 || true)
PATH=/usr/lib/postgresql/$version/bin:$PATH

(umask 022 && mkdir -p "$(dirname "$folder")")
umask 077
mkdir -p "$folder"
folder=$(cd "$folder" && pwd)
[[ -s $folder/password ]] || od -A n -N 16 -t x1 /dev/urandom | tr -d ' ' >"$folder/password"

# PostgreSQL refuses to run as root.
as_owner=(setpriv --pdeathsig INT)
if ((EUID == 0)); then
    chown postgres: "$folder" "$folder/password"
    as_owner+=(--reuid postgres --regid postgres --clear-groups)
    if ! "${as_owner[@]}" env test -w "$folder"; then
        echo "The user postgres cannot reach $folder. Choose a folder that it can." >&2
        exit 1
    fi
fi

cd "$folder"
if [[ ! -d data ]]; then
    rm -rf draft
    "${as_owner[@]}" initdb --pgdata draft --username escape --pwfile password --no-sync \
        --auth scram-sha-256 --encoding UTF8 --locale C >/dev/null
    mv draft data
fi
exec "${as_owner[@]}" postgres -D "$folder/data" -h 127.0.0.1 -p "$port" -k "" "$@"
