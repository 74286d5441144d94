# Completion for fish. The program knows its own commands, and fails where a file's name belongs.
function __quadrille_complete
    set -l words (commandline --current-process --cut-at-cursor --tokenize)
    set -l begun (commandline --current-token --cut-at-cursor)
    set -l program (string replace --regex '^~/' $HOME/ -- $words[1])
    $program --complete $words[2..] "$begun" 2>/dev/null
end

complete --command quadrille --no-files --arguments '(__quadrille_complete)'
complete --command quadrille --force-files --condition 'not __quadrille_complete >/dev/null'
