#!/usr/bin/env bash
# What ./play serve runs: serve.sh FOLDER [flags], where the folder holds the programs.
# The server and the SSH gateway start together, and whatever ends one ends the other.
set -euo pipefail

programs=$1
shift

server_flags=() server="" gateway=""
has_gateway=true ssh_port=${ESCAPE_SSH_PORT:-}
server_host=${ESCAPE_HOST:-} server_port=${ESCAPE_PORT:-}
database=${ESCAPE_DB:-} public_url=${ESCAPE_PUBLIC_URL:-}

usage() {
    "$programs/escape-server" --help
    cat <<'END'

./play serve also starts escape-ssh, on the same host. It reads its other settings from the
environment, as docs/reference/ssh.md says.

  --ssh-port PORT           let SSH guests in on this port (the one after the server's)
  --no-ssh                  start the server alone
END
}

# Takes the gateway's flags out, and notes those of the server's that the gateway must follow.
read_flags() {
    local flag value
    while (($# > 0)); do
        flag=${1%%=*} value=${2:-}
        [[ $1 != *=* ]] || value=${1#*=}
        case $flag in
        -h | --help) usage && exit ;;
        --version | --backup) has_gateway=false server_flags+=("$1") ;;
        --no-ssh) has_gateway=false ;;
        --ssh-port)
            ssh_port=${value:-none}
            [[ $1 == *=* ]] || (($# == 1)) || shift
            ;;
        *) server_flags+=("$1") ;;
        esac
        case $flag in
        --host) server_host=$value ;;
        --port) server_port=$value ;;
        --db) database=$value ;;
        --public-url) public_url=$value ;;
        esac
        shift
    done
}

is_running() {
    kill -0 "$1" 2>/dev/null
}

# The gateway goes first, so that its guests can save. Ends with the status of any that failed.
stop() {
    local process status=0
    trap '' INT TERM HUP
    for process in $gateway $server; do
        kill -TERM "$process" 2>/dev/null || true
        wait "$process" || status=$?
    done
    exit "$status"
}

# Passes on what a program says as it starts. Sets `address` from its first line, and `widest` to
# the last, which is the farthest reaching, of the ways in that it lists.
hear_out() {
    local line way='^  [^:]+: +((https?://|ssh ).*)$'
    IFS= read -r line || stop
    address=${line#Listening on } widest=""
    echo "$line"
    while IFS= read -r -t 1 line; do
        echo "$line"
        [[ ! $line =~ $way ]] || widest=${BASH_REMATCH[1]}
    done
}

# Where the server will see the gateway, which tells it each guest's own address. The flag would
# hide the variable, so that is added.
gateway_addresses() {
    local addresses=127.0.0.1
    [[ $server_host != *:* ]] || addresses+=,::1
    [[ ! $server_host =~ ^[1-9][0-9.]+$ ]] || addresses+=,$server_host
    echo "$addresses${ESCAPE_TRUST_PROXY:+,$ESCAPE_TRUST_PROXY}"
}

start_gateway() {
    local url=$1 host=${1#*://} flags=()
    if [[ $url == https:* ]]; then
        # The certificate is for the public name, and only over loopback is it not checked.
        if [[ ! $host =~ ^(0\.0\.0\.0|127\.[0-9.]+|\[::1?\]): ]]; then
            echo "SSH is off: with a certificate, it needs --host 0.0.0.0."
            return
        fi
        local name=${public_url#*://}
        name=${name%%/*}
        [[ $name == *"]" ]] || name=${name%:*}
        [[ -n ${ESCAPE_SSH_PUBLIC_ADDRESS:-} || -z $name ]] || flags+=(--public-address "$name")
    fi
    [[ -n ${ESCAPE_SSH_HOST:-} ]] || flags+=(--host "${host%:*}")
    [[ -n ${ESCAPE_SSH_DATA:-} || -z $database ]] || flags+=(--data "${database%.db}-ssh")
    [[ $server_port != 0 ]] || ssh_port=${ssh_port:-0}
    flags+=(--port "${ssh_port:-$((${host##*:} + 1))}" --server "$url")
    "$programs/escape-ssh" "${flags[@]}" >"$pipes/gateway" &
    gateway=$!
    hear_out <"$pipes/gateway"
    ssh_command=$widest
}

read_flags "$@"
[[ $has_gateway == true ]] || exec "$programs/escape-server" "${server_flags[@]}"

pipes=$(mktemp -d)
trap 'rm -rf "$pipes"' EXIT
trap stop INT TERM HUP
mkfifo "$pipes/server" "$pipes/gateway"

"$programs/escape-server" --trust-proxy "$(gateway_addresses)" "${server_flags[@]}" \
    >"$pipes/server" &
server=$!
exec <"$pipes/server"
hear_out
link=$widest ssh_command=""
start_gateway "$address"

echo
echo "To play:"
echo "  In a browser:         $link"
echo "  In a terminal:        ./play terminal --server $link"
[[ -z $gateway ]] || echo "  With nothing but SSH: $ssh_command"
echo "Ctrl-C stops it all. Games are kept, unless both players came by SSH with no key."

# The server may have more to say, such as a tunnel's address.
while is_running "$server" && is_running "${gateway:-$server}"; do
    if IFS= read -r -t 1 line; then
        echo "$line"
    fi
done
stop
