// The tournament engine as WebAssembly, for matches. It has no threads, so it reads no command
// while it thinks.

#include <iostream>

#include "omok-native/network.h"
#include "pbrain/brain.h"

int main() {
  using namespace quadrille;
  const auto say = [](const std::string& line) {
    if (!line.empty()) std::cout << line << '\n' << std::flush;
  };
  static_cast<void>(omok::chosen_network());  // Read now, while no clock runs.
  pbrain::Brain brain(say);
  const std::atomic is_hurried = false;
  for (std::string line; std::getline(std::cin, line) && line != "END";)
    say(brain.answer(line, is_hurried));
}
