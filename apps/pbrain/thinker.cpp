#include "pbrain/thinker.h"

#include <algorithm>

#include "core/text.h"
#include "omok-native/helpers.h"
#include "omok-native/network.h"
#include "pbrain/coordinates.h"

namespace quadrille::pbrain {

using namespace omok;

// Not before the first move, because the memory limit may follow START. A short move has no use for
// a large table, and could not afford the time to clear one.
Engine& Thinker::engine() {
  constexpr std::size_t kBytesPerMs = 32 << 10;
  const std::size_t allowed = settings_->table_bytes();
  const std::size_t useful = (settings_->time_for_move().count() + 4) * kBytesPerMs;
  const std::size_t wanted = std::min(allowed, useful);
  if (engine_ && table_bytes_ <= allowed && 2 * table_bytes_ > wanted) return *engine_;
  engine_.reset();
  engine_ = std::make_unique<Engine>(wanted);
  engine_->set_network(chosen_network());
  table_bytes_ = wanted;
  return *engine_;
}

void Thinker::forget() {
  if (engine_) engine_->forget();
}

Result<Variation> Thinker::best_move(const Question& question, Budget& budget) {
  return find_lines(question, budget).transform([](const auto& lines) { return lines.front(); });
}

Result<Variation> Thinker::balancing_move(Question question, Score aim, Budget& budget) {
  constexpr int kMovesWeighed = 32;
  question.lines = kMovesWeighed;
  return find_lines(question, budget).transform([&](const auto& lines) {
    return std::ranges::min(lines, {},
                            [&](const Variation& line) { return std::abs(line.score - aim); });
  });
}

Result<std::vector<Variation>> Thinker::find_lines(const Question& question, Budget& budget) {
  const auto& [board, color, blocked, lines] = question;
  const Rule rule = settings_->rule();
  const auto is_legal = [&](Point point) { return !foul_at(board, rule, color, point); };
  if (std::ranges::none_of(board.points_with(Stone::kEmpty), is_legal)) {
    return fail("pbrain.no_move", "no point is left to play");
  }
  Engine& engine = this->engine();
  Position position = engine.position(board, rule, color);
  if (lines == 1 && blocked.empty()) {
    if (const auto proof =
            engine.prove(position, AttackingMoves::kFours, Engine::kGlanceNodes, budget))
      return std::vector{line_of(*proof)};
  }
  Search search = engine.search(
      position, {.lines = lines, .max_depth = settings_->most_depth(), .uses_network = true});
  search.rule_out(blocked);
  Helpers helpers(search, settings_->threads() - 1);
  for (bool goes_on = true; goes_on;) {
    goes_on = search.deepen(budget) && !search.is_forced();
    report(search, budget);
  }
  budget.spend(helpers.stop());
  return search.lines();
}

void Thinker::report(const Search& search, const Budget& budget) const {
  if (!settings_->is_yixin()) return;
  int rank = 0;
  for (const Variation& line : search.lines()) {
    say_(concat("MESSAGE depth ", search.depth(), " nodes ", budget.spent(), " line ", ++rank,
                " score ", line.score, ": ", list_coordinates(line.moves)));
  }
  if (!settings_->shows_detail()) return;
  const Variation& best = search.best();
  say_("MESSAGE REALTIME BEST " + coordinates(best.move()));
  say_(concat("MESSAGE REALTIME VAL ", best.score));
  say_("MESSAGE REALTIME PV " + list_coordinates(best.moves));
}

}  // namespace quadrille::pbrain
