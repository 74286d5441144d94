#include <cstdio>
#include <string_view>

#include "cli/framework/input.h"
#include "io/lines.h"
#include "pbrain/brain.h"

int main(int argc, char** argv) {
  using namespace quadrille;
  if (argc > 1) {
    const std::string_view option = argv[1];
    std::puts("pbrain-quadrille " QUADRILLE_VERSION);
    if (option == "--version") return 0;
    std::puts(
        "An Omok engine for Piskvork and Gomocup managers. It takes no options, and speaks the\n"
        "protocol on standard input and output:\n\n"
        "  printf 'START 15\\nINFO timeout_turn 200\\nTURN 7,7\\nEND\\n' | pbrain-quadrille");
    return option == "--help" || option == "-h" ? 0 : 2;
  }

  pbrain::Brain brain;
  const LineSplitter::Sink answer = [&](const Line& line) {
    if (brain.has_ended()) return;
    const std::string reply =
        line.too_long ? "ERROR " + too_long().error().message : brain.answer(line.text);
    if (reply.empty()) return;
    std::puts(reply.c_str());
    std::fflush(stdout);
  };

  cli::Input input("-");
  LineSplitter lines;
  while (!brain.has_ended()) {
    const auto bytes = input.read();
    if (!bytes || bytes->empty()) break;
    lines.feed(*bytes, answer);
  }
  lines.finish(answer);
}
