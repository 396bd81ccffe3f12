#!/usr/bin/env bash
# What ./play cluster runs: cluster.sh FOLDER [flags], where the folder holds the programs.
# PostgreSQL, three servers, HAProxy and the SSH gateway start in that order, and stop in reverse.
set -euo pipefail

programs=$1
shift
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
PATH=$PATH:/usr/sbin:/sbin

SERVER_NAMES=(one two three)
PATIENCE_SECONDS=60
port=7447 has_gateway=true
data=${XDG_DATA_HOME:-$HOME/.local/share}/escape-together/cluster
# For root, PostgreSQL runs as a user who cannot see root's home.
((EUID != 0)) || data=/var/lib/escape-cluster
postgres="" proxy="" gateway="" servers=("" "" "")

usage() {
    cat <<END
Usage: ./play cluster [flags]

Three servers on PostgreSQL behind HAProxy, all on loopback. docs/reference/cluster.md has the rest.

  --port PORT      where players come in; the six after it are used too ($port)
  --data FOLDER    where the rooms and the logs are kept ($data)
  --no-ssh         leave out the SSH gateway
END
}

fail() {
    echo "$1" >&2
    exit "${2:-1}"
}

read_flags() {
    while (($# > 0)); do
        [[ $1 != --*=* ]] || set -- "${1%%=*}" "${1#*=}" "${@:2}"
        case $1 in
        -h | --help) usage && exit ;;
        --no-ssh) has_gateway=false ;;
        --port) port=${2:-} && shift ;;
        --data) data=${2:-} && shift ;;
        *) fail "\"$1\" is not an option. Try ./play cluster --help." 2 ;;
        esac
        shift || true
    done
    if [[ ! $port =~ ^[1-9][0-9]{0,4}$ ]] || ((port > 65529)); then
        fail "--port takes a whole number from 1 to 65529." 2
    fi
    [[ -n $data ]] || fail "--data takes a folder." 2
}

is_running() {
    [[ -n $1 ]] && kill -0 "$1" 2>/dev/null
}

is_listening() {
    (exec 3<>"/dev/tcp/127.0.0.1/$1") 2>/dev/null
}

# Whether what is on that port answers 200 for that path.
serves() {
    (
        exec 3<>"/dev/tcp/127.0.0.1/$1"
        printf 'GET %s HTTP/1.0\r\n\r\n' "$2" >&3
        read -r -t 5 _ status _ <&3 && [[ $status == 200 ]]
    ) 2>/dev/null
}

is_database_ready() {
    grep -q '^ready' "$data/postgres/data/postmaster.pid" 2>/dev/null && is_listening $((port + 3))
}

# Each has a session of its own, so that Ctrl-C reaches this script alone. A background job would
# begin by ignoring the SIGINT that stops it.
launch() {
    local name=$1
    shift
    setsid env --default-signal=INT setpriv --pdeathsig INT "$@" \
        >>"$data/$name.log" 2>&1 </dev/null 9>&- &
}

give_up_on() {
    tail -n 5 "$data/$1.log" >&2
    fail "$2 All that it said is in $data/$1.log."
}

# Until the command succeeds, for as long as what was last launched is running.
await() {
    local name=$1 deadline=$((SECONDS + PATIENCE_SECONDS))
    shift
    until "$@"; do
        if ! is_running $! || ((SECONDS > deadline)); then
            give_up_on "$name" "$name did not start."
        fi
        sleep 0.1
    done
}

launch_server() {
    local password
    password=$(<"$data/postgres/password")
    ESCAPE_DB=postgresql://escape:$password@127.0.0.1:$((port + 3))/postgres \
        launch "${SERVER_NAMES[$1]}" "$programs/escape-server" --host 127.0.0.1 \
        --port $((port + 4 + $1)) --trust-proxy 127.0.0.1 --log-level info
    servers[$1]=$!
}

start_all() {
    local index
    launch PostgreSQL "$root/scripts/postgres.sh" "$data/postgres" $((port + 3))
    postgres=$!
    await PostgreSQL is_database_ready

    sed -e "s/^\( *bind .*:\)7447$/\1$port/" -e '/^ *server /d' "$root/deploy/haproxy.cfg" \
        >"$data/haproxy.cfg"
    for index in "${!SERVER_NAMES[@]}"; do
        launch_server "$index"
        await "${SERVER_NAMES[index]}" serves $((port + 4 + index)) /readyz
        echo "    server ${SERVER_NAMES[index]} 127.0.0.1:$((port + 4 + index)) id $((index + 1))" \
            >>"$data/haproxy.cfg"
    done

    launch HAProxy haproxy -db -f "$data/haproxy.cfg"
    proxy=$!
    await HAProxy serves "$port" /healthz

    if [[ $has_gateway == true ]]; then
        launch escape-ssh "$programs/escape-ssh" --host 127.0.0.1 --port $((port + 1)) \
            --server "http://127.0.0.1:$port" --data "$data/ssh"
        gateway=$!
        await escape-ssh is_listening $((port + 1))
    fi
}

# SIGINT has a server store its rooms and go, with no draining.
stop_all() {
    local process
    trap '' INT TERM HUP
    for process in "$gateway" "$proxy" "${servers[@]}" "$postgres"; do
        if is_running "$process"; then
            kill "-$([[ $process == "$proxy" ]] && echo TERM || echo INT)" "$process"
            wait "$process" || true
        fi
    done
}

introduce() {
    local index
    echo "Listening on http://127.0.0.1:$port"
    for index in "${!SERVER_NAMES[@]}"; do
        echo "  Server ${SERVER_NAMES[index]} is process ${servers[index]}," \
            "on port $((port + 4 + index))."
    done
    echo "  The rooms and the logs are in $data."
    echo
    echo "To play:"
    echo "  In a browser:         http://127.0.0.1:$port"
    echo "  In a terminal:        ./play terminal --server http://127.0.0.1:$port"
    [[ -z $gateway ]] || echo "  With nothing but SSH: ssh -p $((port + 1)) 127.0.0.1"
    echo "Kill a server, and its rooms move. It is then started again."
    echo "Ctrl-C stops it all, and loses no game."
}

watch() {
    local index
    while sleep 1; do
        is_running "$postgres" || give_up_on PostgreSQL "PostgreSQL has stopped."
        is_running "$proxy" || give_up_on HAProxy "HAProxy has stopped."
        for index in "${!servers[@]}"; do
            if ! is_running "${servers[index]}"; then
                launch_server "$index"
                echo "Server ${SERVER_NAMES[index]} had stopped, and is now process $!."
            fi
        done
    done
}

read_flags "$@"
mkdir -p "$data"
exec 9>>"$data/lock"
flock --nonblock 9 || fail "Another cluster is using $data. Stop it, or name another --data."
for used in $(seq "$port" $((port + 6))); do
    ! is_listening "$used" || fail "Port $used is in use. Choose another --port."
done

trap stop_all EXIT
trap 'exit 0' INT TERM HUP
start_all
introduce
watch
