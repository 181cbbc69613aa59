#!/bin/sh
# A folder includes only those before it, and the simulation touches nothing outside itself.
set -eu
cd "$TOP/src"
simulation="base content world level ai modes game input"
order="$simulation system speech audio store match term net ui app"
status=0

complain() {
    printf '%s:\n%s\n' "$1" "$2"
    status=1
}

for folder in *; do
    case " $order " in
    *" $folder "*) ;;
    *) [ -z "$(find "$folder" -name '*.[ch]')" ] || complain "not in the order of folders" "$folder" ;;
    esac
done

allowed=
for folder in $order; do
    allowed="$allowed${allowed:+|}$folder"
    found=$(grep -rn --include='*.[ch]' '#include "' "$folder" | grep -Ev "#include \"($allowed)/") &&
        complain "includes a later folder" "$found"
done
echo "ok: folders include only those before them"

# shellcheck disable=SC2086 # a list of words
search() { grep -rnE --include='*.[ch]' "$1" $simulation | grep -vE '^[^ ]* *(/\*|\*)'; }
found=$(search '<(n?curses|time|unistd|fcntl|math|sys/.*|curl/.*)\.h>|\b(float|double)\b|\b(s?rand|fopen|getenv|printf)\(') &&
    complain "the simulation reaches outside" "$found"
found=$(search '^ *static [^(]*[;=]' | grep -v const) && complain "the simulation has mutable statics" "$found"
echo "ok: the simulation is self-contained"

found=$(grep -rniE 'siege|courier|wilds|cave.in|versus|quest\b|lidia|shura' world) &&
    complain "the world knows a mode or a hero" "$found"
found=$(grep -rnE '\b(game_(act|tick|start\w*)|world_(move|remove|spawn|seat))\(' ui) &&
    complain "the screens change a game without its match" "$found"
echo "ok: the world knows no mode, and the screens change no game"

found=$(grep -rnE --include='*.[ch]' 'st_mtim|sha256_digest\(|\.so\b|memfd_|__(APPLE|linux|GLIBC)__' . |
    grep -v '^./system/') && complain "what differs by platform is outside system/" "$found"
echo "ok: what differs by platform is in one place"

found=$(grep -rl --include='*.[ch]' 'curses\.h' . | grep -vE '^./term/(screen|scroller|curses_cell)\.') &&
    complain "curses outside the screen" "$found"
exit $status
