// The Piskvork protocol.

#include "core/text.h"
#include "fuzz/fuzzer.h"
#include "pbrain/brain.h"

namespace quadrille::fuzz {
namespace {

constexpr std::string_view kNoTime = "INFO timeout_turn 0";
constexpr int kMostMoves = 2;

// The brain is never given time, so what follows from the times is worked out here.
void try_setting(pbrain::Settings& settings, std::span<const std::string_view> words) {
  settings.set(words[1], words[2]);
  require(settings.time_for_move().count() >= 0 && settings.table_bytes() > 0 &&
              !settings.budget_for_move().exhausted(),
          "any setting leaves a move possible");
}

}  // namespace

void try_input(std::string_view input) {
  pbrain::Brain brain;
  pbrain::Settings settings;
  require(brain.answer(kNoTime).empty(), "INFO has no reply");
  int moves = 0;
  for (const std::string_view line : split(input, '\n')) {
    const std::string reply = brain.answer(line);
    if (reply.starts_with("MESSAGE")) ++moves;
    if (brain.has_ended() || moves == kMostMoves) return;

    const auto parts = words(line);
    if (parts.size() < 3 || to_lower(parts[0]) != "info") continue;
    require(reply.empty() && brain.answer(kNoTime).empty(), "INFO has no reply");
    try_setting(settings, parts);
  }
}

}  // namespace quadrille::fuzz
