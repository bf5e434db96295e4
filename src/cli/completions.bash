
# The function above knows the commands, flags and values. This one adds `--flag=value` and lists
# with commas, and keeps bash from offering files where a flag takes none.
_spielheft_values() {
    local word=$2 flag=$3 listed=
    if [[ $flag == = ]]; then
        flag=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    if [[ " @LIST_FLAGS@ " == *" $flag "* ]]; then
        listed=${word%"${word##*,}"}
    fi
    _spielheft "$1" "${word#"$listed"}" "$flag"
    if [[ $listed ]]; then
        COMPREPLY=("${COMPREPLY[@]/#/$listed}")
    fi

    # Bash 3, which macOS has, lacks `compopt`.
    if [[ " @FLAGS_WITHOUT_FILES@ " == *" $flag "* ]]; then
        compopt +o default +o bashdefault 2>/dev/null
    fi
    return 0
}

complete -F _spielheft_values -o bashdefault -o default spielheft
