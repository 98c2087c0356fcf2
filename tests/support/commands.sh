# shellcheck shell=bash
# Sourced by tests that run the real program as a script would, in a home of their own, and report
# as TAP. They end with: echo "1..$count"
set -u
program=$PWD/matharcade
HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
cd "$HOME" || exit 1
unset MATHARCADE_DB XDG_DATA_HOME
export LC_ALL=C
exec </dev/null
count=0

# verdict NAME COMMAND...
verdict() {
    count=$((count + 1))
    if "${@:2}"; then
        echo "ok $count - $1"
    else
        echo "not ok $count - $1"
        cut -c1-300 output | sed 's/^/# /'
    fi
}

ended_with() {
    [ "$status" -eq "$1" ] && grep -qF -- "$2" output
}

# gives STATUS TEXT ARGUMENT...: the text must be on standard output or error.
gives() {
    "$program" "${@:3}" >output 2>&1
    status=$?
    verdict "status $1 and $2" ended_with "$1" "$2"
}
