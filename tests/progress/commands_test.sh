#!/bin/bash
# Runs the commands that work on the database, and opens each released format. Reports as TAP.
set -u
program=$PWD/matharcade
fixtures=$(cd "${srcdir:-..}/tests/fixtures" && pwd)
HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
cd "$HOME" || exit 1
export LC_ALL=C MATHARCADE_DB=made.db
exec </dev/null
count=0

# gives STATUS TEXT ARGUMENT...: the text must be on standard output or error.
gives() {
    count=$((count + 1))
    "$program" "${@:3}" >output 2>&1
    if [ $? -eq "$1" ] && grep -qF -- "$2" output; then
        echo "ok $count - $3 gives $2"
    else
        echo "not ok $count - $3 gives $2"
        cut -c1-300 output | sed 's/^/# /'
    fi
}

gives 0 '[]' replay list --json --db empty.db
bash "$fixtures/make.sh" "$program" made
id=$("$program" replay list --profile ada | sed -n '$s/ .*//p')
gives 0 '"name": "Ada"' profile list --json
gives 1 'already a profile called "Ada"' profile add ADA
gives 1 'no profile "Bob"' profile rename Bob Eve
gives 1 '--yes' profile delete Ada
gives 0 '"profile": "Ada"' scores plinko --json
gives 2 'the games are' scores chess
gives 0 '"daily_streak": 1' stats --json --profile Ada
gives 0 'First Solve' stats
gives 0 '"shuffle_sequence_hash"' replay show "$id"
gives 0 '1 round verified' replay verify "$id"
gives 1 'no round "zz"' replay verify zz
gives 1 'the database itself' export made.db
gives 0 'Backed up' backup copy.db
gives 0 '0 new rounds' import made.jsonl --db copy.db
gives 0 '1 new profile,' import - --db one.db < <("$program" export - --profile Ada)
gives 1 'cut short' import - --db one.db < <(sed '$d' made.jsonl)
gives 1 '1 of the 2 files' import copy.db made.jsonl --db one.db
"$program" profile rename Ada Eve && "$program" profile delete "Zoë 李" --yes
gives 0 '"name": "Eve"' profile list --json
gives 1 'no profile' stats --profile "Zoë 李"

for database in "$fixtures"/format-*.db; do
    [ -e "$database" ] || continue
    rm -f old.db new.db
    cat "$database" >old.db
    gives 0 'rounds verified' replay verify --db old.db
    gives 0 '0 new profiles, 0 new rounds' import "${database%.db}.jsonl" --db old.db
    gives 0 '2 new profiles' import "${database%.db}.jsonl" --db new.db
done
echo "1..$count"
