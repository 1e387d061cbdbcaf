#!/bin/sh
# Starts tiltshot from a double click.

fail() {
    # Terminal can be set to close its window as soon as this script ends.
    printf '%s\n' "$@" "Press Return to close."
    read -r _
    exit 1
}

cd "$(dirname "$0")" && [ -f play.py ] ||
    fail "The rest of tiltshot is not beside this file, or Terminal is not allowed to read its folder."

# The first Python that is new enough is taken. One that is too old is kept as a last resort, for play.py to say so.
python=
IFS=:
for folder in $PATH; do
    # Without Apple's developer tools, /usr/bin/python3 is a stub that opens an offer to install them.
    case $folder in /usr/bin) xcode-select --print-path >/dev/null 2>&1 || continue ;; esac
    for candidate in "$folder"/python3 "$folder"/python3.[0-9][0-9]; do
        "$candidate" -c pass >/dev/null 2>&1 || continue
        python=$candidate
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' && break 2
    done
done
unset IFS

[ -n "$python" ] || fail "tiltshot needs Python 3.11 or later, and there is no Python on this Mac." \
    "Install it from https://www.python.org/downloads/ and then double-click this file again."
"$python" play.py "$@" || fail
