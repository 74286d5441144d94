// The Piskvork protocol, with Yixin-Board's extension.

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
  pbrain::Brain brain([](const std::string& /*report*/) {});
  const std::atomic<bool> is_hurried = false;
  pbrain::Settings settings;
  require(brain.answer(kNoTime, is_hurried).empty(), "INFO has no reply");
  int moves = 0;
  for (const std::string_view line : split(input, '\n')) {
    const std::string reply = brain.answer(line, is_hurried);
    if (reply.starts_with("MESSAGE") || to_lower(line).contains("yxbalance")) ++moves;
    if (moves == kMostMoves) return;

    const auto parts = words(line);
    if (parts.size() < 3 || to_lower(parts[0]) != "info") continue;
    require(reply.empty() && brain.answer(kNoTime, is_hurried).empty(), "INFO has no reply");
    try_setting(settings, parts);
  }
}

}  // namespace quadrille::fuzz
