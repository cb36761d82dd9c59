# Bash completion for roundblas, from the command's own --help.

# Prints the words that may follow an option: its choices, or else the name of its argument. A long list of choices
# starts the option's description instead of being its argument.
_roundblas_argument() {
    sed -nE -e "s/^ +$1=[A-Z]+ +([a-z0-9]+\|[a-z0-9|]+):.*/\1/p" \
        -e "s/^ +(-., )?$1[= ]([^ ]+).*/\2/p; s/^ +$1, --[a-z-]+=([^ ]+).*/\1/p" | tr '|' '\n'
}

_roundblas() {
    local program=${1/#\~/$HOME} word=$2 option=$3 help argument i
    if ((COMP_CWORD == 1)); then
        help=$("$program" --help | sed -nE 's/^  ([a-z]+) .*/\1/p')
        mapfile -t COMPREPLY < <(compgen -W "$help --help --version" -- "$word")
        return
    fi
    for ((i = 2; i < COMP_CWORD; i++)); do
        if [[ ${COMP_WORDS[i]} == -- ]]; then
            ((i + 1 == COMP_CWORD)) && mapfile -t COMPREPLY < <(compgen -c -- "$word")
            return
        fi
    done

    # Bash splits --round=up into three words.
    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $word == = ]] && word=
    help=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null)
    [[ $option =~ ^-[a-z-]+$ ]] && argument=$(_roundblas_argument "$option" <<<"$help")
    case ${argument-} in
    FILE | FOLDER | PATH) ;;
    ?*)
        compopt +o default 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -W "$(grep -x '[a-z][a-z0-9]*' <<<"$argument")" -- "$word")
        ;;
    *)
        [[ $word == -* ]] &&
            mapfile -t COMPREPLY < <(compgen -W "$(sed -nE 's/^ {2,6}(-., )?(--[a-z-]+).*/\2/p' <<<"$help")" -- "$word")
        ;;
    esac
    return 0
}

complete -o default -F _roundblas roundblas
