#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "omok/positions.h"
#include "omok/solve/engine.h"

namespace quadrille::omok {
namespace {

std::shared_ptr<const network::Tables> trained_tables(Rule rule) {
  std::ostringstream file;
  file << std::ifstream("engine/omok/solve/network/omok.network", std::ios::binary).rdbuf();
  return network::Weights::read(file.view()).value()->tables_for(rule);
}

std::vector<int> judgement(network::Evaluator& evaluator, const Position& position) {
  Candidates moves;
  position.collect_nearby(moves);
  evaluator.rate(position, moves);
  std::vector<int> numbers{evaluator.score(position)};
  for (const Candidate& move : moves) numbers.push_back(move.appeal);
  return numbers;
}

TEST(OmokNetwork, AfterAnyStonesAndUndosItJudgesAsAFreshOneDoes) {
  Engine engine(Engine::kMegabyte / 4);
  Rng rng(1);
  for (const Rule rule : kRules) {
    const auto tables = trained_tables(rule);
    for (const int side : {kMinSide, 11, kMaxSide}) {
      Position position = engine.position(random_state(side, rule, 4, rng));
      network::Evaluator evaluator(tables, position);
      int depth = 0;
      for (int step = 0; step < 200; ++step) {
        const Point point = rng.pick(position.board().points_with(Stone::kEmpty));
        if (depth == 16 || (depth > 0 && rng.below(5) < 2)) {
          position.undo();
          evaluator.note_undo();
          --depth;
        } else if (!has(position.threat_at(position.to_move(), point), Threat::kFive)) {
          position.play(point);
          evaluator.note_stone(point);
          ++depth;
        }
        if (rng.below(3) != 0) continue;
        network::Evaluator fresh(tables, position);
        ASSERT_EQ(judgement(evaluator, position), judgement(fresh, position))
            << name_of(rule) << ' ' << side << ' ' << step;
      }
    }
  }
}

TEST(OmokNetwork, FavorsTheSideWhoseStonesWorkTogether) {
  Engine engine(Engine::kMegabyte / 4);
  for (const Rule rule : kRules) {
    const auto tables = trained_tables(rule);
    const auto score = [&](std::string_view moves) {
      const Position position = engine.position(state_of(concat("15 ", name_of(rule)), moves));
      return network::Evaluator(tables, position).score(position);
    };
    EXPECT_GT(score("h8a1i8o1h9a15"), kOdds) << name_of(rule);
    EXPECT_LT(score("a1h8o1i8a15h9"), -kOdds) << name_of(rule);
  }
}

}  // namespace
}  // namespace quadrille::omok
