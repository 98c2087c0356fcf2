#!/bin/bash
# Worksheets through the real program.
# shellcheck source=tests/support/commands.sh
. "${srcdir:-..}/tests/support/commands.sh"

# has COUNT TEXT: that many lines of the last output hold it.
has() {
    verdict "$1 of $2" test "$(grep -cF -- "$2" output)" -eq "$1"
}

differ() {
    ! cmp -s "$1" "$2"
}

gives 0 '<svg' worksheet vector beacons-1
has 6 'class=question'
has 0 'Answers'
mv output plain
gives 0 'Answers: Vector Voyager' worksheet vector beacons-1 --answers
has 6 '<tr><td>'
verdict "the key leaves the questions as they were" cmp -n "$(($(wc -c <plain) - 16))" plain output
gives 0 'Beacons 1' worksheet vector beacons-1 --seed other
verdict "another seed gives other questions" differ plain output
gives 0 'Beacons 3' worksheet vector beacons-1-3 --count 7
has 7 'class=question'
gives 0 '<h1>&lt;i&gt;Tom &amp; Jo</h1>' worksheet money tidy --title '<i>Tom & Jo' --answers
has 0 '<i>'
gives 0 'different questions, not 200' worksheet pinball orbit-3 --count 200
gives 2 'need at least 6' worksheet vector beacons --count 2
gives 2 'from 1 to 200' worksheet vector beacons --count 0
gives 2 'has no form for paper' worksheet vector 3
gives 2 'there is no game' worksheet chess beacons

printf '2x + 3 = 11\n3y < 12\nx^2 = 49\nv = u + at for t\nx + y = 5; x - y = 1\n' >pack.txt
gives 0 '<b>x = 4</b>' worksheet algebra pack --pack pack.txt --answers
has 5 'class=question'
has 1 '<b>y &lt; 4</b>'
has 1 '<b>x = −7 or x = 7</b>'
has 1 '<b>t = (v − u)/a</b>'
has 1 '<b>x = 3; y = 2</b>'
gives 0 'Answer' worksheet algebra pack --pack pack.txt --count 2
has 2 'class=question'
gives 0 'only 5 problems' worksheet algebra pack --pack pack.txt --count 9
gives 2 'with --pack FILE' worksheet algebra pack
gives 2 'LEVELS must be "pack"' worksheet algebra balance --pack pack.txt
gives 0 '<b>x = 2</b>' worksheet algebra pack --answers --pack - <<<"$(printf '2x + %.0s' {1..38})x = 154"
gives 1 'line 1' worksheet algebra pack --pack - <<<'x^3 = 8'

gives 0 '3 new' class import - --class 9A <<<$'Name,ID\nAda,01\nAda,02\n<b>Emmy & Co,03'
gives 0 '1.' class assign 9A algebra balance-2 --title '</title><script>'
gives 0 'Name: &lt;b&gt;Emmy &amp; Co' class worksheet 9A 1 --answers
has 0 '<script>'
has 0 '<b>Emmy'
has 1 'Name: Ada (02)'
has 9 'class=question'
has 9 '<tr><td>'
verdict "the pupils have their own numbers" test "$(grep 'class=given>A:' output | sort -u | wc -l)" -gt 3
gives 0 'Emmy' class worksheet 9A 1 --profile 03
has 3 'class=question'
problem=$("$program" class preview 9A 1 --profile 03 --json | grep -o '"[^"]*x[^"]* = [0-9]*' | head -1)
problem=${problem##*\"}
verdict "the preview has an equation" test -n "$problem"
verdict "they are those of the next try" grep -qF "${problem//-/−}" output
gives 0 '2.' class assign 9A trig waves-1 --same --only 01 --only 02
gives 0 'Answers' class worksheet 9A 2 --answers
has 6 'class=question'
has 3 '<tr><td>'
gives 1 'not set for' class worksheet 9A 2 --profile 03
gives 0 '3.' class assign 9A algebra pack --pack pack.txt
gives 0 '<b>x = 3; y = 2</b>' class worksheet 9A 3 --answers
gives 0 '4.' class assign 9A vector 1,drift-1
gives 0 'left out: 1' class worksheet 9A 4
gives 0 '5.' class assign 9A vector 1
gives 1 'no form for paper' class worksheet 9A 5
gives 0 '6.' class assign 9A plinko gauntlet --only 03
gives 0 'Emmy' class worksheet 9A 6
has 30 'class=question'
gives 0 '7.' class assign 9A algebra 1-3 --only 03
gives 0 '<b>x = ' class worksheet 9A 7 --answers
verdict "each classic problem's key names its letter" test "$(grep -c 'Answer <b>[a-z] = ' output)" -eq "$(grep -c class=question output)"
gives 1 'assignment' class worksheet 9A 8
echo "1..$count"
