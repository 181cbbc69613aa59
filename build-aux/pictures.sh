#!/bin/sh
# Makes docs/pictures/ from build/hookshot-heroes, with the computer playing in a real xterm.
# Needs xvfb, xauth, xterm, xdotool, x11-apps, imagemagick, gifsicle and fonts-dejavu-core.
set -eu
[ -n "${HAS_DISPLAY:-}" ] || HAS_DISPLAY=1 exec xvfb-run -a -s '-screen 0 1920x1200x24' "$0" "$@"
top=$(cd "$(dirname "$0")/.." && pwd)
game=${GAME:-$top/build/hookshot-heroes}
pictures=$top/docs/pictures
HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
unset XDG_CONFIG_HOME XDG_DATA_HOME
export HOME LANG=C.UTF-8 COLORTERM=truecolor

# open COLUMNSxROWS SECONDS OPTION...: starts the game, and lets it run that long.
open() {
    size=$1 seconds=$2
    shift 2
    xterm -fa 'DejaVu Sans Mono' -fs 10 -geometry "$size" -e "$game" --sound off "$@" &
    terminal=$!
    window=$(xdotool search --sync --onlyvisible --pid $terminal)
    sleep "$seconds"
}

close() {
    kill $terminal
    wait $terminal || true
}

# still NAME COLUMNSxROWS SECONDS OPTION...
still() {
    name=$1
    shift
    open "$@"
    xwd -silent -id "$window" | convert xwd:- -strip "$pictures/$name.png"
    close
}

# Each frame is shown for as long as it really lasted.
open 124x36 1 --autoplay --seed 1 --level 3
for frame in $(seq 100 219); do
    date +%s%2N >"$HOME/$frame.time"
    xwd -silent -id "$window" >"$HOME/$frame.xwd"
    sleep 0.07
done
close
frames=
for frame in $(seq 100 218); do
    convert "$HOME/$frame.xwd" +dither "$HOME/$frame.gif"
    frames="$frames --delay=$(($(cat "$HOME/$((frame + 1)).time") - $(cat "$HOME/$frame.time"))) $HOME/$frame.gif"
done
# shellcheck disable=SC2086 # a list of words
gifsicle --no-warnings --loop --colors 128 -O2 --lossy=30 $frames >"$pictures/play.gif"

still title 80x24 2 --seed 1
still wilds 100x30 9 --autoplay --seed 1 --mode wilds
still boss 100x30 7 --autoplay --seed 1 --level 11
still siege 100x30 7 --autoplay --seed 1 --mode siege
still courier 100x30 6.4 --autoplay --seed 1 --mode courier
still cave-in 100x30 9 --autoplay --seed 1 --mode cave-in
