#include "omok/coach/opening_task.h"

#include "core/text.h"
#include "omok/rules/notation.h"
#include "omok/rules/symmetry.h"

namespace quadrille::omok {
namespace {

constexpr int kOpeningsInFamily = 13;
constexpr std::size_t kStonesBeforeOffers = 4;

State after_first_stone() {
  const Setup setup{.side = 15, .rule = Rule::kRenju};
  return play_stones(setup, std::array{setup.board().center()}).value();
}

Point from_center(const State& state, int right, int up) {
  const Pos center = pos_of(state.board.center());
  return point_at({.col = center.col + right, .row = center.row - up});
}

Point empty_point_within(const State& state, int reach, Rng& rng) {
  while (true) {
    const int right = rng.below((2 * reach) + 1) - reach;
    const Point point = from_center(state, right, rng.below((2 * reach) + 1) - reach);
    if (state.board.is_empty(point)) return point;
  }
}

OpeningTask random_offer(Rng& rng) {
  State state = after_first_stone();
  for (const int reach : {1, 2, 2}) {
    const Point stone = empty_point_within(state, reach, rng);
    state = Game::apply(std::move(state), stone).value();
  }
  const Point offer = empty_point_within(state, 2, rng);
  return {OpeningSkill::kAlikeOffers, state, to_text(offer, state.board.size())};
}

}  // namespace

OpeningTask OpeningTask::make(OpeningSkill skill, Rng& rng) {
  while (skill == OpeningSkill::kAlikeOffers) {
    if (OpeningTask task = random_offer(rng); !task.answers().empty()) return task;
  }
  // As books draw them, so that the numbers always lie in the same places.
  const bool is_direct = skill == OpeningSkill::kDirect;
  const State start = after_first_stone();
  return {skill, Game::apply(start, from_center(start, is_direct ? 0 : 1, 1)).value(),
          concat(is_direct ? 'D' : 'I', 1 + rng.below(kOpeningsInFamily))};
}

std::vector<Point> OpeningTask::answers() const {
  std::vector<Point> points;
  if (skill != OpeningSkill::kAlikeOffers) {
    for (const auto& [point, name] : openings_ahead(state)) {
      if (name == asked) points.push_back(point);
    }
    return points;
  }
  const auto offer = parse_point(asked, state.board.size());
  if (!offer || state.moves.size() != kStonesBeforeOffers) return points;
  for (const Point point : state.board.points_with(Stone::kEmpty)) {
    if (point != *offer && are_alike(state.moves, *offer, point)) points.push_back(point);
  }
  return points;
}

std::map<Point, std::string> openings_ahead(const State& state) {
  std::map<Point, std::string> names;
  if (state.moves.size() != 2) return names;
  for (const Point point : state.board.points_with(Stone::kEmpty)) {
    const std::array stones{state.moves[0], state.moves[1], point};
    if (auto name = opening_name(stones, state.board.center())) names[point] = *std::move(name);
  }
  return names;
}

}  // namespace quadrille::omok
