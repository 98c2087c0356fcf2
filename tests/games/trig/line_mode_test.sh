#!/bin/bash
# Reading a wave, and keeping a drawing, in the line mode.
# shellcheck source=tests/support/commands.sh
. "${srcdir:-..}/tests/support/commands.sh"

# typing LEVEL TEXT LINE...
typing() {
    gives 0 "$2" play trig --level "$1" --plain < <(printf '%s\n' "${@:3}")
}

typing 3 "the height is -1.77" "at pi/2"
typing 4 "Zeros: 30" "amp 1 2" left zeros
typing 4 '"save" is not a move' "save wave"
typing 6 "which makes 5 petals" add look
typing 6 "at least 3 points" "point 0 0" "save dot"
typing 6 "give the drawing a name" save
typing 6 "radius 34.4 at frequency 1" "point 30 -30" "point 30 30" "point -30 30" "point -30 -30" \
    look "save  My <box> " "export box.svg"
verdict "the export is of the sketch" grep -q "redrawn by 8 circles" box.svg
typing 6 "save! replaces it" "save my <BOX>"
typing 6 "export! overwrites it" "export box.svg"
typing 6 "Exported to box.svg" "export! box.svg"
verdict "the export is of the circle" grep -qF "y = 2.0 sin(x)" box.svg
gives 0 "kept.svg" art export "My <box>" kept.svg
verdict "the saved sketch was left alone" grep -q "redrawn by 8 circles" kept.svg
typing 6 "  My <box>" open
typing 6 "radius 34.4 at frequency 1" "open my <box>"
typing 6 "Saved" add "amp 2 0.7" "phase 2 45" "save two"
typing 6 "Exported" "point 0 0" "open two" "export two.svg"
verdict "opening circles leaves the pad" grep -q "2.0 sin(x) + 0.7 sin(.*x + π/4)" two.svg
typing 6 "no drawing" "open three"
echo "1..$count"
