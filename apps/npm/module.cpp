// One game's commands as a WebAssembly module. The build names them in QUADRILLE_ADD_COMMANDS.

#include <string>
#include <utility>
#include <vector>

#include "api/json.h"
#include "cli/commands/commands.h"

// Runs the command that a JSON list of words names, on the standard streams. Gives its exit status.
extern "C" int quadrille_run(const char* json, std::size_t length) {
  namespace cli = quadrille::cli;
  std::vector<std::string> words = quadrille::Json::parse(std::string_view(json, length));
  std::vector<char*> arguments;
  arguments.reserve(words.size());
  for (std::string& word : words) arguments.push_back(word.data());
  return std::to_underlying(cli::Command::run_tool(static_cast<int>(words.size()), arguments.data(),
                                                   cli::QUADRILLE_ADD_COMMANDS));
}
