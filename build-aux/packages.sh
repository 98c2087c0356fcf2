# shellcheck shell=sh
# Sourced by quickstart and .ci/run: installs the Debian packages that are missing.

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. As root, run: $*" >&2
        return 1
    fi
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# On a system without apt it does nothing, and the build names what it lacks.
install_packages() {
    has_apt || return 0
    missing=
    for package; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing:$missing" >&2
    # One unreachable source fails the update, although the others may have all that is needed.
    as_root apt-get update -qq >&2 || true
    # shellcheck disable=SC2086 # one word for each package
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends $missing >&2 || return 1
    case $missing in
    *openssh-server*) stop_new_ssh_service ;;
    esac
}

# The tests run an sshd of their own on loopback. Nobody asked for one that faces the network.
stop_new_ssh_service() {
    [ -d /run/systemd/system ] || return 0
    echo "Switching off the SSH service that came with openssh-server." >&2
    as_root systemctl disable --now ssh.service >&2 || true
    as_root systemctl disable --now ssh.socket 2>/dev/null || true
}

processors() {
    getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2
}
