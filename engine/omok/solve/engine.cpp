#include "omok/solve/engine.h"

#include <algorithm>
#include <cmath>

namespace quadrille::omok {
namespace {

constexpr std::size_t kProverShare = 8;  // One part in so many of the memory.

// Runs `work` with at most `nodes` of `budget`.
auto with_part_of(Budget& budget, std::int64_t nodes, const auto& work) {
  Budget part = budget.and_nodes(nodes);
  auto result = work(part);
  budget.spend(part.spent() - budget.spent());
  return result;
}

}  // namespace

Engine::Engine(std::size_t table_bytes)
    : memory_{std::make_shared<TranspositionTable>(table_bytes - (table_bytes / kProverShare))},
      prover_(table_bytes / kProverShare) {}

void Engine::set_network(std::shared_ptr<const network::Weights> weights) {
  if (weights != network_) network_tables_ = {};
  network_ = std::move(weights);
}

void Engine::forget() {
  memory_.clear();
  prover_.clear();
}

Position Engine::position(const Board& board, Rule rule, Color to_move) {
  if (!tables_[rule]) tables_[rule] = std::make_shared<RuleTables>(rule);
  return {*tables_[rule], board, to_move};
}

Search Engine::search(const Position& position, const SearchOptions& options) {
  memory_.table->begin_search();
  auto& network = network_tables_[position.rule()];
  if (options.uses_network && network_ && !network) network = network_->tables_for(position.rule());
  return {position, memory_, options, options.uses_network ? network : nullptr};
}

std::optional<Proof> Engine::prove(Position& position, AttackingMoves attacking_moves,
                                   std::int64_t nodes, Budget& budget) {
  return with_part_of(budget, nodes, [&](Budget& part) {
    return prover_.find_win(position, attacking_moves, kLongestWin, part);
  });
}

std::optional<Proof> Engine::confirm(Position& position, const Variation& believed_win,
                                     std::int64_t nodes, Budget& budget) {
  return with_part_of(budget, nodes, [&](Budget& part) {
    return prover_.confirm_win(position, *memory_.table, believed_win.move(),
                               *moves_to_win(believed_win.score), part);
  });
}

Variation Engine::choose(Position position, const SearchOptions& options, Budget& budget) {
  if (const auto proof = prove(position, AttackingMoves::kFours, kGlanceNodes, budget))
    return line_of(*proof);
  Search deepening = search(position, options);
  while (deepening.deepen(budget) && !deepening.is_forced()) {
  }
  return deepening.best();
}

Variation line_of(const Proof& proof) {
  return {.score = win_in((2 * proof.moves) - 1), .moves = proof.line};
}

Score final_score(const State& state) {
  if (state.result == BoardResult::kDraw) return 0;
  return (state.result == BoardResult::kBlack) == (state.to_move == Color::kBlack) ? kWin : -kWin;
}

std::optional<int> moves_to_win(Score score) {
  if (!is_decided(score)) return std::nullopt;
  const int moves = (plies_to_end(score) + 1) / 2;
  return is_win(score) ? moves : -moves;
}

double win_chance(Score score) {
  if (is_decided(score)) return is_win(score) ? 1 : 0;
  return 1 / (1 + std::exp(-static_cast<double>(score) / kOdds));
}

}  // namespace quadrille::omok
