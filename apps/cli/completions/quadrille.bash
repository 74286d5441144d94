# Completion for bash. The program knows its own commands, and fails where a file's name belongs.
_quadrille() {
  local word words=() candidates
  # Bash cuts --option=value into three words.
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [ "$word" = "=" ] || words+=("$word")
  done
  COMPREPLY=()
  if candidates=$("${1/#\~\//$HOME/}" --complete "${words[@]}" "$2" 2>/dev/null); then
    while read -r word _; do
      [ -z "$word" ] || COMPREPLY+=("$word")
    done <<<"$candidates"
  else
    compopt -o default
  fi
}
complete -F _quadrille quadrille
