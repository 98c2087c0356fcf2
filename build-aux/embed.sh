#!/bin/sh
# Prints data/NAME.json as the C string NAME_data, so that the program needs no files beside it.
set -eu
printf 'const unsigned char %s_data[] = {\n' "$(basename "$1" .json)"
od -An -v -tu1 "$1" | sed 's/[0-9][0-9]*/&,/g'
printf '0};\n'
