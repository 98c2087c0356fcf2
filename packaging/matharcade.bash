# shellcheck shell=bash
# Bash completion. The program answers from its own tables, so this file knows no names.

_matharcade() {
    local word words=()
    # Bash splits --level=easy into three words.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word == = ]] || words+=("$word")
    done
    word=${COMP_WORDS[COMP_CWORD]}
    mapfile -t COMPREPLY < <("${1/#\~/$HOME}" complete -- "${words[@]}" "${word#=}" 2>/dev/null)
}

# With nothing to offer, as after --db, it falls back on file names.
complete -o default -F _matharcade matharcade
