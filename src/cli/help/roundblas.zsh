#compdef roundblas
# Zsh completion for roundblas, from the command's own --help.

local program=${~words[1]} line action
local -a specs match mbegin mend
if ((CURRENT == 2)); then
    specs=(${(f)"$($program --help | sed -nE 's/^  ([a-z]+) +/\1:/p')"})
    _describe command specs
    return
fi

for line in ${(f)"$($program $words[2] --help 2>/dev/null)"}; do
    [[ $line =~ '^ {2,6}(-., )?(--[a-z-]+)[= ]?([^ ]*) +(.*)' ]] || continue
    local option=$match[2] argument=$match[3] description=${match[4]//[\[\]:]/}
    [[ $match[4] =~ '^([a-z0-9]+[|][a-z0-9|]+):' ]] && argument=$match[1] # a long list of choices
    case $argument in
    '') specs+=("${option}[$description]") && continue ;;
    FILE | PATH) action=_files ;;
    FOLDER) action='_files -/' ;;
    *\|*) action="(${(M)${(s:|:)argument}:#[a-z]*})" ;;
    *) action=' ' ;;
    esac
    specs+=("*$option=[$description]:${argument//:/\\:}:$action")
done

if [[ $words[2] == run ]]; then
    specs+=('(-)*::program:_normal')
else
    specs+=('*:file:_files')
fi
shift words
((CURRENT--))
_arguments -S : $specs
