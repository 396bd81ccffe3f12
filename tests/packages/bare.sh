#!/usr/bin/env bash
# Runs the README's commands, each in a bare Debian of its own, with nothing installed by hand.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
checkout=$here/../..
# shellcheck source=scripts/packages.sh
source "$checkout/scripts/packages.sh"
# shellcheck source=scripts/sources.sh
source "$checkout/scripts/sources.sh"

PATIENCE_SECONDS=3600

usage() {
    cat >&2 <<'END'
Usage: tests/packages/bare.sh PART...

  demo            ./play demo
  terminal        ./play, with no display, as far as hosting a room
  window          ./play, with one, as far as its welcome
  check-packages  ./check, until it has installed what it needs
  check           the whole of ./check
END
    exit 2
}

fail() {
    echo "$1" >&2
    exit 1
}

clean_up() {
    [[ ! -S $work/tmux ]] || tmux -S "$work/tmux" kill-server 2>/dev/null || true
    [[ ! -d $root ]] || "$here/chroot.sh" remove "$root"
}

make_debian() {
    "$here/chroot.sh" make "$root"
    list_sources "$checkout" | tar -c -C "$checkout" --null --files-from - |
        "$here/chroot.sh" admin "$root" sh -c 'mkdir /game && tar -x --no-same-owner -C /game'
}

# Sets `command` to one that runs this line of shell in the game's folder.
command_for() {
    command=("$here/chroot.sh" admin "$root" bash -c "cd /game && $1")
}

screen() {
    tmux -S "$work/tmux" capture-pane -p -J
}

open_terminal() {
    tmux -u -f /dev/null -S "$work/tmux" set -g remain-on-exit on \; \
        new-session -d -x 80 -y 25 "$@"
}

press() {
    tmux -S "$work/tmux" send-keys "$@"
}

has_ended() {
    [[ $(tmux -S "$work/tmux" display -p '#{pane_dead}') == 1 ]]
}

# Waits for the command to succeed, for as long as the terminal's program runs.
await() {
    local deadline=$((SECONDS + PATIENCE_SECONDS))
    until "$@"; do
        if has_ended || ((SECONDS > deadline)); then
            screen >&2
            fail "This never held: $*"
        fi
        sleep 0.5
    done
}

shows() {
    [[ $(screen) == *"$1"* ]]
}

differs_from() {
    [[ $(screen) != "$1" ]]
}

# Moves the focus down, unless it is on this already.
reaches() {
    local before
    before=$(screen)
    [[ $before != *"▸ $1"* ]] || return 0
    press Down
    await differs_from "$before"
    return 1
}

choose() {
    await shows "$1"
    await reaches "$1"
    press Enter
}

try_demo() {
    command_for "./play demo"
    "${command[@]}" | tail -n 1 | grep '^solved 18/18 hash ' || fail "The bots did not finish."
}

# The note gives the game's own server a free port, in place of its usual one.
try_terminal() {
    local port note=/root/.local/share/escape-together/local-server.note
    port=$(PYTHONPATH=$here/.. "$PYTHON" -c 'from support import server; print(server.free_port())')
    echo "escape-server 1 port $port" |
        "$here/chroot.sh" admin "$root" install -D /dev/stdin "$note"
    command_for "./play --name Ada"
    open_terminal "${command[@]}"
    await shows "Host a game"
    local PATIENCE_SECONDS=60
    choose "Host a game"
    choose "At this computer"
    await shows "Room code: "
    screen
    curl --fail --silent --show-error --noproxy '*' --output /dev/null \
        "http://127.0.0.1:$port/static/escape.wasm" || fail "The browser client is not served."
}

try_window() {
    local display
    read -r display < <(exec setpriv --pdeathsig TERM Xvfb -displayfd 1 -screen 0 1280x720x24 -ac)
    command_for "DISPLAY=:$display ./play --describe /tmp/screen.json"
    open_terminal "${command[@]}"
    await grep --quiet --no-messages "Welcome to EscapeTogether" "$root/tmp/screen.json"
    screen
    ! shows "Going on with" || fail "Something was left out."
}

# Its second step begins once the packages are there.
try_check_packages() {
    command_for "grep --max-count 2 '^== ' < <(./check)"
    "${command[@]}" | tee "$work/steps"
    (($(wc -l <"$work/steps") == 2)) || fail "./check stopped at its packages."
}

try_check() {
    command_for ./check
    "${command[@]}"
}

(($# > 0)) || usage
for part in "$@"; do
    declare -F "try_${part//-/_}" >/dev/null || usage
done
install_packages "${CHROOT_PACKAGES[@]}"

work=$(mktemp -d)
root=$work/debian
trap 'clean_up; rm -rf "$work"' EXIT
for part in "$@"; do
    make_debian
    SECONDS=0
    "try_${part//-/_}" </dev/null
    echo "== $part works in a bare Debian ($SECONDS s)"
    clean_up
done
