#!/bin/sh
# Holds every #include under src/ against the table of layers, and reports as TAP.
set -eu
cd "${srcdir:-$(dirname "$0")/..}/src"

# shellcheck disable=SC2016 # the dollars are awk's
find . -name '*.[ch]' -exec grep -H '^ *# *include' {} + | sed 's|^\./||' | awk '
BEGIN {
    may["engine"] = may["gfx"] = may["store"] = "base"
    may["ui"] = "gfx engine base"
    may["term"] = "gfx base"
    may["games"] = "ui gfx engine base"
    may["progress"] = "store engine base registry"
    may["classroom"] = "progress store engine base registry"
    may["app"] = "classroom progress store term ui gfx engine base registry"
    may["cli"] = "app " may["app"]
    may["registry"] = "engine base"
}

function layer(path, parts) {
    split(path, parts, "/")
    return path ~ /^games\/registry\./ ? "registry" : parts[1]
}

function folder(path) {
    sub(/\/[^\/]*$/, "", path)
    return path
}

function module(path) {
    sub(/\.[ch]$/, "", path)
    return path
}

function fault(test, text) {
    faults[test] = faults[test] "# " text "\n"
}

function report(test, name) {
    printf "%sok %d - %s\n%s", faults[test] ? "not " : "", test, name, faults[test]
}

{
    file = substr($0, 1, index($0, ":") - 1)
    split($0, quoted, /["<>]/)
    header = quoted[2]
    if (/</) {
        owner = header ~ /curses|^term(key|cap)?\.h/ ? "term" : header ~ /sqlite/ ? "store" : ""
        if (owner != "" && layer(file) != owner)
            fault(2, file " includes " header ", which only src/" owner " may")
        next
    }
    from[++count] = file
    to[count] = header
    own = layer(file) == "games" ? folder(file) == folder(header) : layer(file) == layer(header)
    if (!own && !index(" " may[layer(file)] " ", " " layer(header) " "))
        fault(1, file " may not include " header)
    if (file ~ /^games\/[^\/]*\/(rules|solver|puzzle)\.c$/)
        is_rules[module(file)] = 1
}

END {
    if (count == 0)
        fault(1, "no source was found")
    # Whatever the rules include from their own folder is part of the rules too.
    for (grew = 1; grew;) {
        grew = 0
        for (i = 1; i <= count; i++)
            if (module(from[i]) in is_rules && layer(to[i]) == "games" && !(module(to[i]) in is_rules))
                grew = is_rules[module(to[i])] = 1
    }
    for (i = 1; i <= count; i++)
        if (module(from[i]) in is_rules && layer(to[i]) ~ /^(ui|gfx)$/)
            fault(3, from[i] " is part of the rules, and includes " to[i])
    print "1..3"
    report(1, "each layer includes only those that it may use")
    report(2, "only term touches curses and termkey, and only store SQLite")
    report(3, "no game has rules that reach a canvas or a widget")
}'
