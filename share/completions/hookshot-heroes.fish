# Fish completion. Flags and their choices come from --help, so they cannot fall out of step.
complete -c hookshot-heroes -f -n 'not contains -- --check (commandline -opc)'
set -l help (hookshot-heroes --help 2>/dev/null | string collect)
for line in (string replace -ra -- '\n {20}' ' ' $help)
    set -l parts (string match -r -- '^  --([a-z-]+) (\S*) +(.*)$' $line)
    or continue
    set -l takes
    if test "$parts[3]" = FILE
        set takes -rF
    else if test -n "$parts[3]"
        set takes -x -a (string split '|' -- $parts[3] | string match -rv '[A-Z]' | string join ' '; echo)[1]
    end
    complete -c hookshot-heroes -l $parts[2] -d $parts[4] $takes
end
