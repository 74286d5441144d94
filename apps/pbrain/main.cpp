#include <cstdio>
#include <string_view>
#include <thread>

#include "cli/framework/input.h"
#include "io/lines.h"
#include "omok-native/network.h"
#include "pbrain/brain.h"
#include "pbrain/inbox.h"
#include "platform/process.h"

namespace quadrille::pbrain {
namespace {

void say(const std::string& line) {
  if (line.empty()) return;
  std::puts(line.c_str());
  std::fflush(stdout);
}

void answer_all(Inbox& inbox) {
  static_cast<void>(omok::chosen_network());  // Read now, while no clock runs.
  Brain brain(say);
  while (const auto letter = inbox.take()) {
    say(letter->too_long ? "ERROR " + too_long().error().message
                         : brain.answer(letter->text, *letter->is_hurried));
  }
}

void read_all(Inbox& inbox) {
  const LineSplitter::Sink put = [&](const Line& line) { inbox.put(line); };
  cli::Input input("-");
  LineSplitter lines;
  while (!inbox.is_closed()) {
    const auto bytes = input.read();
    if (!bytes || bytes->empty()) break;
    lines.feed(*bytes, put);
  }
  lines.finish(put);
  inbox.close();
}

}  // namespace
}  // namespace quadrille::pbrain

int main(int argc, char** argv) {
  using namespace quadrille;
  platform::prepare_streams();
  if (argc > 1) {
    const std::string_view option = argv[1];
    std::puts("pbrain-quadrille " QUADRILLE_VERSION);
    if (option == "--version") return 0;
    std::puts(
        "An Omok engine for Piskvork, Gomocup managers and Yixin-Board. It takes no options, and\n"
        "speaks their protocol on standard input and output:\n\n"
        "  printf 'START 15\\nINFO timeout_turn 200\\nTURN 7,7\\nEND\\n' | pbrain-quadrille");
    return option == "--help" || option == "-h" ? 0 : 2;
  }

  pbrain::Inbox inbox;
  const std::jthread thinking(pbrain::answer_all, std::ref(inbox));
  pbrain::read_all(inbox);
}
