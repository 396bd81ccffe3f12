# shellcheck shell=bash
# What each job needs, and installing it. ./play and ./check source this.
#
# An entry is DEBIAN_PACKAGE:PROBE. Where there is no dpkg, the probe tells whether the same thing
# is there under another name: a command, "pc=" and a pkg-config module, "py=" and a Python one,
# or "font=" and part of a family's name.

# shellcheck disable=SC2034 # the lists are used by the scripts that source this file
{
    BUILD_PACKAGES=(gcc:cc libc6-dev:cc make:make cmake:cmake)
    SERVER_PACKAGES=(pkg-config:pkg-config libuv1-dev:pc=libuv libwebsockets-dev:pc=libwebsockets
        libwebsockets-evlib-uv:pc=libwebsockets libssl-dev:pc=openssl libcjson-dev:pc=libcjson
        libsqlite3-dev:pc=sqlite3 libpq-dev:pc=libpq libqrencode-dev:pc=libqrencode
        zlib1g-dev:pc=zlib libcurl4-openssl-dev:pc=libcurl)
    CLUSTER_PACKAGES=(postgresql:initdb haproxy:haproxy)
    WEB_PACKAGES=(clang:clang lld:wasm-ld wasi-libc:wasm-ld libclang-rt-dev-wasm32:wasm-ld npm:npm)
    DRIVER_PACKAGES=(libcurl4-openssl-dev:pc=libcurl librsvg2-dev:pc=librsvg-2.0
        libjpeg-dev:pc=libjpeg libpng-dev:pc=libpng libwebp-dev:pc=libwebp libexif-dev:pc=libexif)
    TERMINAL_PACKAGES=(libncurses-dev:pc=ncursesw "${DRIVER_PACKAGES[@]}")
    SSH_PACKAGES=(libssh-dev:pc=libssh "${TERMINAL_PACKAGES[@]}")
    WINDOW_PACKAGES=(libsdl2-dev:pc=sdl2 libsdl2-mixer-dev:pc=SDL2_mixer
        libpango1.0-dev:pc=pangocairo libmpg123-dev:pc=libmpg123 "${DRIVER_PACKAGES[@]}")
    # The game's three, then emoji, then Chinese, Japanese and Korean, then most other scripts.
    FONT_PACKAGES=(fonts-ebgaramond:font=Garamond fonts-dancingscript:font=Dancing
        fonts-opendyslexic:font=OpenDyslexic fonts-noto-color-emoji:font=Emoji
        fonts-wqy-microhei:font=WenQuanYi fonts-freefont-ttf:font=FreeSerif)
    CHECK_PACKAGES=(git:git binutils:nm clang:clang clang-format:clang-format clang-tidy:clang-tidy
        libclang-rt-dev:clang llvm:llvm-symbolizer libcmocka-dev:pc=cmocka shellcheck:shellcheck
        tmux:tmux ncurses-term:tmux python3-pytest:py=pytest python3-websockets:py=websockets
        mypy:py=mypy flake8:py=flake8 python3-pytest-xdist:py=xdist python3-selenium:py=selenium
        chromium:chromium chromium-driver:chromedriver nginx-light:nginx openssl:openssl procps:ps
        iproute2:ip zbar-tools:zbarimg librsvg2-bin:rsvg-convert mpg123:mpg123
        python3-numpy:py=numpy libebur128-dev:pc=libebur128 xvfb:Xvfb python3-xlib:py=Xlib
        python3-pil:py=PIL xclip:xclip libmp3lame0:mpg123 libgl1-mesa-dri:Xvfb
        openssh-client:ssh curl:curl python3-psycopg2:py=psycopg2 sqlfluff:sqlfluff)
    # The ABI, the protocol's schema, and the bindings.
    ENGINE_PACKAGES=(abigail-tools:abidiff g++:g++ python3-jsonschema:py=jsonschema
        python3-h11:py=h11 python3-setuptools:py=setuptools python3-wheel:py=wheel luajit:luajit
        lua-check:luacheck mono-mcs:mcs)
    SLOW_ENGINE_PACKAGES=(gcovr:gcovr python3-pip:py=pip love:love luarocks:luarocks)
    OTHER_BROWSERS=(firefox-esr:firefox webkit2gtk-driver:WebKitWebDriver)
    DEB_PACKAGES=(git:git build-essential:dpkg-buildpackage debhelper:dh)
    CHROOT_PACKAGES=(debootstrap:debootstrap git:git tmux:tmux curl:curl python3:python3 xvfb:Xvfb)
    PACKAGE_TEST_PACKAGES=("${DEB_PACKAGES[@]}" "${CHROOT_PACKAGES[@]}" lintian:lintian
        desktop-file-utils:desktop-file-validate ninja-build:ninja)
    # gcc-multilib would remove the cross compilers.
    PLATFORM_PACKAGES=(gcc-i686-linux-gnu:i686-linux-gnu-gcc libc6-dev-i386-cross:i686-linux-gnu-gcc
        gcc-aarch64-linux-gnu:aarch64-linux-gnu-gcc libc6-dev-arm64-cross:aarch64-linux-gnu-gcc
        gcc-s390x-linux-gnu:s390x-linux-gnu-gcc libc6-dev-s390x-cross:s390x-linux-gnu-gcc
        qemu-user:qemu-s390x gcc-mingw-w64-x86-64-win32:x86_64-w64-mingw32-gcc
        wine:wine wine64:wine)
}

# Debian's Python modules belong to this one, which may not be the first on the PATH.
PYTHON=$(command -v /usr/bin/python3 || command -v python3 || echo /usr/bin/python3)

is_installed() {
    local package=${1%%:*} probe=${1#*:}
    if command -v dpkg-query >/dev/null; then
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] && return
        # Another package may provide the same thing.
        [[ $probe == pc=libcurl || $probe == npm ]] || return 1
    fi
    case $probe in
    pc=*) pkg-config --exists "${probe#pc=}" 2>/dev/null ;;
    py=*) "$PYTHON" -c "import ${probe#py=}" 2>/dev/null ;;
    font=*) [[ $(fc-list : family 2>/dev/null) == *"${probe#font=}"* ]] ;;
    *) command -v "$probe" >/dev/null ;;
    esac
}

say_what_to_install() {
    echo "These are missing, and cannot be installed from here: $*" >&2
    if command -v apt-get >/dev/null; then
        echo "As root, run:  apt-get update && apt-get install $*" >&2
    else
        echo "Those are Debian's names. Install your system's equivalents, and run this again." >&2
    fi
    exit 1
}

install_packages() {
    local entry missing=() as_root=()
    for entry in "$@"; do
        is_installed "$entry" || missing+=("${entry%%:*}")
    done
    ((${#missing[@]} > 0)) || return 0

    command -v apt-get >/dev/null || say_what_to_install "${missing[@]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || say_what_to_install "${missing[@]}"
        as_root=(sudo)
        [[ -t 0 ]] || as_root+=(--non-interactive)
    fi
    echo "Installing: ${missing[*]}" >&2
    {
        # One unreachable source should not stop an install from the others.
        "${as_root[@]}" apt-get update -qq || true
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${missing[@]}"
    } </dev/null >/dev/null || say_what_to_install "${missing[@]}"
}

# For a program that Debian does not package. Unless it is there already, this puts conda-forge's
# package in build/conda, and the folder of that package which holds the program on the PATH.
install_from_conda() {
    local program=$1 package=$2 prefix=$PWD/build/conda/$1
    PATH=$PATH:$prefix/${3:-bin}
    command -v "$program" >/dev/null && return
    if ! command -v micromamba >/dev/null; then
        echo "This needs $program. Put it, or micromamba, on the PATH." >&2
        exit 1
    fi
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$package" >&2
}
