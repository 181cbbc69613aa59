#!/bin/sh
# Each line of recorded_games.txt is a command line and what it printed. After a deliberate change
# of rules or content, run this with RECORD=1.
set -eu
recorded=$TOP/tests/recorded_games.txt
now=$(mktemp)
trap 'rm -f "$now"' EXIT

sed 's/ => .*//' "$recorded" | while read -r arguments; do
    # shellcheck disable=SC2086 # a list of words
    echo "$arguments => $("$GAME" --simulate $arguments)"
done >"$now"

[ -z "${RECORD:-}" ] || cp "$now" "$recorded"
diff "$recorded" "$now"
echo "ok: $(wc -l <"$now") games play as recorded"
