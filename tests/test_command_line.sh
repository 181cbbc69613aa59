#!/bin/sh
# Flags, exit statuses and JSON, as scripts rely on them.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export HOME="$work"
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME

# expect STATUS TEXT ARGUMENT...
expect() {
    wanted=$1 text=$2
    shift 2
    status=0
    "$GAME" "$@" >output 2>&1 </dev/null || status=$?
    if [ "$status" -ne "$wanted" ] || ! grep -qF -- "$text" output; then
        echo "$*: wanted status $wanted and '$text', got $status and:"
        cat output
        exit 1
    fi
    echo "ok: $*"
}

printf 'exit A: end\n---\n#1.~~.##\n#2.~~.A#\n' >pull.map
printf 'exit A: end\n---\nA1~~.&\n' >trap.map
printf 'exit A: end\n---\nA1=2\n' >second.map
printf 'exit A: pull\n---\n1.A\n' >before.map
printf 'exit A: nowhere\n---\n1A\n' >astray.map
printf -- '---\n1.\001\n' >bad.map

expect 0 'hookshot-heroes 0.' --version
expect 0 'Usage: hookshot-heroes' --help
expect 1 'ssh -t'
expect 0 '"depth":0,"relics":[],"met":[' --simulate --mode wilds --seed 1 --ticks 1
expect 0 '"rooms":["old-well"]' --simulate --level 'The Old Well' --ticks 1
expect 0 '"rooms":["11-bull-pit"]' --simulate --level 11 --ticks 1
expect 2 'nowhere' --simulate --level nowhere
expect 0 '"outcome"' --simulate --autoplay --skill novice --rooms 1
expect 2 'novice' --simulate --autoplay --skill wizard

expect 0 '{"file":"pull.map","solvable":true,"pulls":1,"traps":0,"chests":0,"chests_reachable":0,"exits":1,"exits_reachable":1,"route":"sdx","par":1}' --check --json ./pull.map
expect 0 '# .>.-~-~-.-A #' --check pull.map
expect 1 '~ ~ .!&' --check trap.map
expect 1 'fails from start 2' --check --json second.map
expect 1 'bad.map:2:3: unknown tile' --check bad.map pull.map
expect 1 '"file":"pull.map"' --check --json bad.map pull.map
printf 'exit A: astray\n---\n1A\n' >far.map
printf 'exit A: trap\n---\n1A\n' >lure.map
printf 'exit A: round\nexit B: end\n---\nB1A\n' >fork.map
printf 'exit A: round\n---\n1A\n' >round.map
printf 'exit A: back\nexit B: 15-castle\n---\nB1A\n' >there.map
printf 'exit A: there\n---\n1A\n' >back.map
printf 'exit A: end\n---\n=1.A~~~~~~~~.m=\n' >boss.map
expect 1 "astray.map: exit A leads to 'nowhere', which cannot be read" --check --json astray.map
expect 1 'from start 1: FAILED' --check astray.map
expect 1 "far.map: exit A of astray leads to 'nowhere'" --check far.map
expect 1 'lure.map leads to trap: trap, from start 1: FAILED' --check lure.map
expect 1 'lure.map leads to trap: fails from start 1' --check --json lure.map
expect 1 "from 'round' the exits lead in circles" --check fork.map
expect 0 'from start 1: ok' --check back.map
expect 0 'from start 1: ok' --check "$TOP"/maps/campaign/*.map
expect 1 'the boss marked ? cannot be beaten' --check boss.map
expect 1 '"solvable":false' --check --json boss.map
expect 1 'absent.map: No such file' --map absent.map
expect 1 '.: Is a directory' --check .
expect 1 'larger than 1 MiB' --check /dev/zero

expect 0 '{"outcome":"playing","ticks":68,"heroes":[{"name":"Lidia","x":2,"y":0,"lives":3,"score":0}]' --simulate --map pull.map --keys 'd_'
expect 0 '"outcome":"won"' --simulate --map before.map --keys '>>.v>'
expect 0 '"ticks":30,' --simulate --map pull.map --keys ___ --ticks 30
expect 0 '{"name":"Shura","x":2,"y":1,' --simulate --map pull.map --mode versus --keys '>'
expect 0 '},{"name":"Avalon",' --simulate --map pull.map --mode quest --keys ''
expect 1 'nowhere.map: No such file' --simulate --map astray.map --keys d
expect 0 '{"name":"Tansy"' --simulate --mode duel --computers 2 --handicap 2 --ticks 1
expect 2 'from 0 to 2' --simulate --mode duel --computers 3
expect 2 'Solo has no --handicap' --simulate --handicap 1
expect 0 'Usage' --h
for mode in solo versus duel siege courier; do
    expect 0 '"outcome":"won"' --simulate --autoplay --mode $mode --seed 1
done
# On normal even a master loses one run in ten.
expect 0 '"outcome":"won"' --simulate --autoplay --mode wilds --seed 1 --difficulty gentle

expect 2 "unknown option '--frobnicate'" --frobnicate
expect 2 '--seed needs a value' --seed
expect 2 "not '-1'" --seed -1
expect 2 "not '99999999999999999999'" --seed 99999999999999999999
expect 2 "--level takes a whole number from 1 to" --level 0
expect 2 "--difficulty takes gentle|normal|hard, not 'easy'" --difficulty easy
expect 2 "--players takes 1|2" --players 3
expect 2 "--host needs two" --host 127.0.0.1:9 --players 1
expect 2 "Quest is for one or two" --host 127.0.0.1:9 --mode quest --players 3
expect 2 "Siege is for one player" --host 127.0.0.1:9 --mode siege
expect 2 "does not end in a port" --host localhost
expect 2 "has no address" --join 9
expect 2 "--join and --seed do not go together" --join 127.0.0.1:9 --seed 1
expect 2 "--code goes with" --code word
expect 2 "--code: a code is" --host 127.0.0.1:9 --code ' '
expect 2 "needs --autoplay" --host 127.0.0.1:9 --simulate
expect 2 "--arcade and --chat do not go together" --arcade --chat
expect 2 "--arcade and --map do not go together" --arcade --map pull.map
expect 0 '"outcome"' --simulate --a --ticks 1
expect 0 '"solvable":true' --check --j pull.map
expect 2 "not what begins 'y'" --simulate --keys dy
expect 2 '--keys goes with --simulate' --keys d
expect 2 '--check needs a map file' --check
expect 2 'use --map FILE' pull.map

for flag in $("$GAME" --help | sed -n 's/^  --\([a-z-]*\).*/\1/p'); do
    grep -qE "^\.It Fl -$flag( |$)" "$TOP/man/hookshot-heroes.6" || { echo "the manual lacks --$flag"; exit 1; }
done
sed -n 's/^\.It Fl -\([a-z-]*\).*/\1/p' "$TOP/man/hookshot-heroes.6" | while read -r flag; do
    "$GAME" --help | grep -q -- "^  --$flag " || { echo "--help lacks --$flag"; exit 1; }
done
echo "ok: --help and the manual list the same flags"


"$GAME" --generate 7 --seed 3 >generated.map
expect 0 '"traps":0' --check --json generated.map
expect 2 '--width' --mode cave-in --width 3
expect 0 '"outcome":"won"' --simulate --autoplay --mode cave-in --rooms 1
expect 2 'Siege has no --rooms' --mode siege --rooms 1
expect 2 '--continue and --autoplay do not go together' --continue --autoplay
expect 2 '--scores and --generate do not go together' --generate 1 --scores

# A map's name means nothing to a mode.
printf -- '---\n1..k\n' >try-2.map
printf 'exit A: wildside\n---\n1A\n' >gate.map
printf 'exit A: end\n---\n1A\n' >wildside.map
expect 0 '"outcome":"won"' --simulate --autoplay --mode siege --map try-2.map
expect 0 '"rooms":["try-2"]' --simulate --autoplay --mode siege --map try-2.map
expect 0 '"outcome":"won","ticks":2,' --simulate --mode wilds --map gate.map --keys dd

printf 'party: 2\nexit A: end\ntile x: swapstone\n---\n12~~xA\n' >pair.map
{ printf 'exit A: end\ntile o: crate\n---\n1'; printf '.o..o.o..o\n..........\n%.0s' 1 2 3 4 5; echo '=A=' | sed 's/^/==========\n/'; } >vast.map
expect 0 '"par":3' --check --json pair.map
expect 0 '"outcome":"won"' --simulate --map pair.map --keys "$(sed 's/.*"route":"\([^"]*\)".*/\1/' output)"
expect 1 '"solvable":null' --check --json vast.map
expect 1 'the search gave up' --check vast.map
expect 0 'tile ' --generate-puzzle 3 --seed 4
cp output made.map
expect 0 '"solvable":true' --check --json made.map
expect 2 'from 1 to 5' --generate-puzzle 6
expect 0 'exit A' --gen 1
