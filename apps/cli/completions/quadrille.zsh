#compdef quadrille
# Completion for zsh. The program knows its own commands, and fails where a file's name belongs.
local answer
local -a candidates
if answer=$(${~words[1]} --complete "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null); then
  candidates=(${${${(f)answer}%$'\t'}/$'\t'/:})
  _describe quadrille candidates
else
  compset -P '--*='
  _files
fi
