#!/bin/bash
# Runs the real program as a script would, and reports as TAP.
# shellcheck source=tests/support/commands.sh
. "${srcdir:-..}/tests/support/commands.sh"

easy=(money --level easy --seed abc)
gives 0 '"status": "won", "score": 100, "stars": 3' sim "${easy[@]}" < <(printf 'shuffle\n@900 pick 1')
gives 0 '"score": 72' --streak=2 sim "${easy[@]}" < <(printf '\357\273\277shuffle\r\n\r\n@1001 pick 1\r')
gives 0 '"stars": 3' sim money --level expert < <("$program" solve money --level expert)
gives 1 '"rejected": [{"line": 3, "why": "shuffle first' sim money < <(printf '# note\r\n\r\npick 1\n')
gives 1 'NUL byte' sim money < <(printf 'shuffle\0x\n')
gives 1 '1 KiB' sim money < <(head -c 100000 /dev/zero | tr '\0' x)
gives 0 '"phase": "select"' sim money < <(printf 'shuffle #%9000s.\n' '')
gives 1 '100,000 moves long' sim money < <(yes no 2>/dev/null)
gives 1 '256 bytes' solve money --seed "$(printf '%257s' x)"
gives 0 'the seed is empty' solve money --seed ''
gives 0 '[{"id": "money"' list --json
gives 0 '[{"game": "vector", "quest": "gale", "topic": "Subtracting vectors", "ages": [12, 16], "standards": ["HSN-VM.A.3",' topics gale --json
gives 0 'Pythagoras and bearings' topics 8.g.b.7 --age 13
gives 0 '[]' topics gale --age 9 --json
gives 0 '"quests": [{"id": "beacons"' list --json
gives 0 '"tries": 1, "hints": 1, "slips": []' sim vector --level beacons-1 < <(printf 'hint\nset 1 16 16\nset 2 1 1\nlaunch\n')
gives 0 '--streak N' sim --help
gives 2 'the games are money' solve chess
gives 2 'its levels are easy, medium, hard, expert' solve money --level 9
gives 2 'no command "?[2J"' $'\033[2J'
gives 2 'no option --lev' solve money --lev easy
gives 2 '--seed does not go with list' list --seed a
gives 2 '--seed needs a value' play money --seed --plain
gives 2 'GAME is missing' play
gives 2 'one argument too many' list money
gives 2 'full|console|ascii' --glyphs fancy
gives 2 'from 1 to 240' --fps 0
gives 2 'leave out --pack' solve money --pack x
gives 1 '--plain' play money
verdict "none of that made a database" test ! -e .local

if [ -w /dev/full ]; then
    "$program" list >/dev/full 2>output
    status=$?
    verdict "a failed write is status 1" ended_with 1 'cannot write'
fi

gives 0 'You won! Score' play "${easy[@]}" --plain < <(printf 'help\nlook\nnonsense\nshuffle\npick 1\n')
verdict "piped moves are not taken for a name" grep -q 'Playing as Player' output
verdict "the line mode tells the swaps" grep -q 'Shells 3 and 1 swap' output
verdict "the line mode explains a refusal" grep -q 'Refused: "nonsense" is not a move' output
verdict "a typed seed is practice" grep -q 'That was practice' output
verdict "the line mode prints only ASCII" test -z "$(tr -d ' -~\n' <output)"
verdict "the database is in the XDG folder" test -s .local/share/matharcade/matharcade.db
MATHARCADE_DB=variable.db gives 0 'Playing as Ada' play money --plain --profile Ada <<<quit
MATHARCADE_DB=unused.db gives 0 'Playing as Ada' play money --plain --db variable.db

follow_the_money() {
    local words place=0
    while read -ra words; do
        case "${words[*]}" in
        "The money is under shell "?". Type"*) place=${words[5]%.} && echo shuffle ;;
        "Shells $place and "*) place=${words[3]} ;;
        "Shells "?" and $place swap.") place=${words[1]} ;;
        "Where is the money?"*) echo "pick $place" ;;
        esac
    done
}

# Plays a fresh round to the end, as a listener would.
play_to_win() {
    mkfifo moves
    # shellcheck disable=SC2094 # the pipe is meant to be both read and written
    "$program" "$@" --plain --profile Bo <moves | tee output | follow_the_money >moves
    rm moves
}

play_to_win play money --level easy
play_to_win play money --level easy
verdict "a streak is there next time" grep -q 'Streak: 2 wins in a row' output
play_to_win daily money
verdict "the daily puzzle counts" grep -q 'Streak: 3 wins in a row' output
play_to_win daily money
verdict "a second try at it is practice" grep -q 'That was practice' output
gives 0 "\"seed\": \"daily-$(date +%Y-)" daily --json
round=$("$program" replay list --json | grep -o '"id": "[0-9a-f]*' | sed -n '1s/.*"//p')
gives 0 'Move 2: pick' replay watch "$round" --plain
gives 1 'there is no round' replay watch zz --plain
gives 0 'Play this level again to resume' daily plinko --plain <<<'drop 7'
gives 0 'and have 7' daily plinko --plain <<<submit
gives 0 'not there yet' doctor --db absent.db
verdict "doctor makes no database" test ! -e absent.db
gives 0 'every page is sound' doctor --db variable.db
chmod 644 variable.db
gives 1 'chmod 600 variable.db' doctor --db variable.db
truncate -s 5000 variable.db
gives 1 'PROBLEM integrity' doctor --db variable.db
echo "1..$count"
