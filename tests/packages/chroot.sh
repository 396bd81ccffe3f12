#!/usr/bin/env bash
# A bare Debian in a folder, of this machine's release and from its mirrors.
#
#   chroot.sh make ROOT
#   chroot.sh admin ROOT COMMAND...         as root. Whatever the command starts ends with it.
#   chroot.sh run ROOT SHARED COMMAND...    as this very process, which still sees the folder SHARED
#   chroot.sh remove ROOT
#
# All but `run` need root, or sudo. Each mount is in a namespace of its own, so none is left behind.
set -euo pipefail

job=$1 root=$2
shift 2
PATH=$PATH:/usr/sbin:/sbin
MARK=made-by-chroot.sh
# How this machine reaches npm's registry. The rest of the environment stays outside.
NETWORK_VARIABLES=(http_proxy https_proxy no_proxy npm_config_registry NODE_EXTRA_CA_CERTS)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Lines for a sources.list.
debian_sources() {
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) main' \
        'Origin: Debian' 'Component: main' 'Identifier: Packages' | sort -u
}

make_root() {
    local release mirror
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    mirror=$(debian_sources | awk -v release="$release" '$3 == release { print $2; exit }')
    if [[ -z $mirror ]]; then
        echo "apt knows no mirror of Debian $release. On Debian, run apt-get update first." >&2
        exit 1
    fi
    mkdir "$root"
    touch "$root/$MARK"
    as_root unshare --mount debootstrap --variant=minbase "$release" "$root" "$mirror" >/dev/null
    debian_sources | as_root tee "$root/etc/apt/sources.list" >/dev/null
    { apt-config dump | grep -E '^Acquire::https?::Proxy ' || true; } |
        as_root tee "$root/etc/apt/apt.conf.d/proxy" >/dev/null
    as_root cp /etc/hosts "$root/etc/hosts"
    [[ -z ${NODE_EXTRA_CA_CERTS:-} ]] || as_root cp "$NODE_EXTRA_CA_CERTS" "$root/etc/extra-ca.pem"
    # No package may start a service, as it would listen on this machine's network.
    printf '#!/bin/sh\nexit 101\n' | as_root install /dev/stdin "$root/usr/sbin/policy-rc.d"
    # As in a fresh container, apt has no lists yet.
    as_root find "$root/var/lib/apt/lists" -type f -delete
}

administer() {
    local name environment=(HOME=/root LANG=C.UTF-8 "TERM=${TERM:-dumb}"
        PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin)
    [[ -z ${NODE_EXTRA_CA_CERTS:-} ]] || NODE_EXTRA_CA_CERTS=/etc/extra-ca.pem
    for name in "${NETWORK_VARIABLES[@]}"; do
        [[ -z ${!name:-} ]] || environment+=("$name=${!name}")
    done
    # shellcheck disable=SC2016 # the inner shell fills these in
    as_root unshare --mount --pid --fork --kill-child sh -ec '
        mount --bind "$0" "$0"
        mount --rbind /dev "$0/dev"
        mount -t proc proc "$0/proc"
        mount --rbind /sys "$0/sys"
        exec chroot "$0" env -i "$@"' "$root" "${environment[@]}" "$@"
}

become() {
    local namespaces=(--mount)
    ((EUID == 0)) || namespaces+=(--map-root-user)
    mkdir -p "$root/$1"
    # shellcheck disable=SC2016 # the inner shell fills these in
    exec unshare "${namespaces[@]}" sh -ec '
        for folder in /dev /proc "$1"; do mount --rbind "$folder" "$0/$folder"; done
        shift
        exec chroot "$0" "$@"' "$root" "$@"
}

if [[ $job != make && ! -e $root/$MARK ]]; then
    echo "$root was not made by this script." >&2
    exit 1
fi
case $job in
make) make_root ;;
admin) administer "$@" ;;
run) become "$@" ;;
remove) as_root rm -rf --one-file-system "$root" ;;
*) exit 2 ;;
esac
