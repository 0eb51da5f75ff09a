//! `puzzle completions`.

use clap_complete::Shell;

/// clap's script knows only flags. With no words of ours, bash completes file names, as `-o default` asks.
const BASH_FILES: &str = r#"
_puzzle_or_files() {
    local i word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]}
    COMPREPLY=()
    for ((i = 1; i < COMP_CWORD; i++)); do
        if [[ ${COMP_WORDS[i]} == -- ]]; then
            [[ $before == -- && $word != */* ]] && COMPREPLY=($(compgen -c -- "$word"))
            return 0
        fi
    done
    _puzzle "$1" "$word" "$before"
    if [[ ${COMP_WORDS[1]} != gen && $word != -* && ${COMPREPLY[0]} == -* ]]; then
        case "${COMP_WORDS[1]} $COMP_CWORD" in
            *" 1" | "stress 2" | completions*) ;;
            *) COMPREPLY=() ;;
        esac
    fi
    return 0
}
complete -F _puzzle_or_files -o bashdefault -o default puzzle
"#;

pub fn script(shell: Shell, mut command: clap::Command) -> String {
    // clap_complete panics on a write error, so it only gets memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "puzzle", &mut script);
    String::from_utf8_lossy(&script).into_owned()
        + if shell == Shell::Bash { BASH_FILES } else { "" }
}
