#!/bin/sh
# Stands in for gcc and g++ under a build command. It adds our flags, links our objects into whatever
# they link, and lists the files that they are given.
PATH=$GRADER_PATH
ours=$GRADER_ROOT/.grader
links=yes
for argument; do
    case $argument in
    -c | -E | -S | -M | -MM | -r | -shared | -nostdlib | -fsyntax-only) links= ;;
    -*) ;;
    *)
        has_files=yes
        case $argument in
        /*) path=$argument ;;
        *) path=$PWD/$argument ;;
        esac
        printf '%s\n' "${path#"$GRADER_ROOT"}" >> "$ours/given"
        ;;
    esac
done
if [ -z "$has_files" ]; then
    exec "${0##*/}" "$@"
elif [ -z "$links" ]; then
    exec "${0##*/}" -fsigned-char "$@" "@$ours/flags"
fi
exec "${0##*/}" -fsigned-char "$@" "@$ours/flags" "@$ours/link-flags" -x none "$ours"/objects/*.o
