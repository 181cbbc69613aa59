#!/bin/sh
# Each shell that is installed must offer just the flags of --help, and their choices.
set -eu
PATH=$(dirname "$GAME"):$PATH
COMPLETIONS=$TOP/share/completions
HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
export COMPLETIONS HOME

# Each takes the word before and the word so far, and prints what it offers.
# shellcheck disable=SC2016 # for that shell to expand
offers_bash() {
    bash -c '. "$COMPLETIONS/hookshot-heroes"
        _hookshot_heroes hookshot-heroes "$2" "$1"; printf "%s\n" "${COMPREPLY[@]}"' bash "$1" "$2"
}

# shellcheck disable=SC2016
offers_fish() {
    fish --no-config -c 'source $COMPLETIONS/hookshot-heroes.fish
        complete -C "hookshot-heroes $argv[1] $argv[2]"' -- "$1" "$2" | cut -f1
}

# Zsh completes only at a terminal, so this reads what it would hand to _arguments.
# shellcheck disable=SC2016
offers_zsh() {
    zsh -fc '_arguments() { print -rl -- $@ }; words=(hookshot-heroes)
        () { . $COMPLETIONS/_hookshot-heroes }' |
        case $2 in
        -*) sed 's/\[.*//' ;;
        *) sed -n "s/^$1\[.*:(\(.*\))\$/\1/p" | tr ' ' '\n' ;;
        esac | { grep -e "^$2" || true; }
}

# completes SHELL PREVIOUS WORD WANTED
completes() {
    offered=$("offers_$1" "$2" "$3" | sort)
    wanted=$(echo "$4" | tr ' ' '\n' | sort)
    [ "$offered" = "$wanted" ] || { echo "$1 completes '$2 $3' to '$offered', not '$wanted'"; exit 1; }
}

for shell in bash zsh fish; do
    command -v $shell >/dev/null || { echo "skipped: there is no $shell"; continue; }
    completes $shell --autoplay -- "$(hookshot-heroes --help | sed -n 's/^  \(--[a-z-]*\).*/\1/p')"
    completes $shell --autoplay --mo '--mode --movement'
    completes $shell --mode c 'courier cave-in'
    completes $shell --difficulty '' 'gentle normal hard'
    completes $shell --rooms '' all
    completes $shell --seed '' ''
    echo "ok: $shell completes the flags of --help"
done
