#include "server/matches/race_board.h"

#include <algorithm>
#include <array>

#include "core/timeline.h"
#include "fifteen/rules/game.h"
#include "mines/rules/game.h"
#include "sudoku/rules/game.h"

namespace quadrille::server {
namespace {

// The server keeps states of thousands of boards at once.
constexpr int kMostRaceCells = 2500;
constexpr std::size_t kMovesBetweenStates = 1000;

template <Raceable G>
class RaceBoardOf final : public RaceBoard {
 public:
  explicit RaceBoardOf(const G::Setup& setup)
      : setup_(setup), timeline_(setup, kMovesBetweenStates) {}

  static Result<std::unique_ptr<RaceBoard>> open(std::string_view text) {
    const auto setup = G::parse_setup(text);
    if (!setup) return pass_on(setup);
    const typename G::State start = G::start(*setup);
    if (const auto progress = G::progress(*setup, start); !progress) return pass_on(progress);
    if (G::status(start) != quadrille::Status::kPlaying) return game_over();
    if (G::view(start).cells.size().area() > kMostRaceCells) {
      return fail("race.too_large", "a race's board has at most {most} cells",
                  {{"most", kMostRaceCells}});
    }
    return std::make_unique<RaceBoardOf>(*setup);
  }

  [[nodiscard]] std::unique_ptr<RaceBoard> copy() const override {
    return std::make_unique<RaceBoardOf>(*this);
  }

  Result<std::vector<bool>> play(std::size_t cursor, std::span<const std::string> moves) override {
    const std::size_t before = timeline_.cursor();
    std::ignore = timeline_.seek(cursor);
    std::vector<bool> losses;
    typename G::State state = timeline_.state();
    for (const std::string& move : moves) {
      auto next = quadrille::play<G>(state, move);
      if (!next) {
        std::ignore = timeline_.seek(before);
        return at_move(static_cast<int>(losses.size()) + 1, next.error());
      }
      losses.push_back(G::status(*next) == quadrille::Status::kLost);
      if (!losses.back()) state = *std::move(next);
    }
    for (std::size_t i = 0; i < moves.size(); ++i) {
      if (!losses[i]) std::ignore = timeline_.play(moves[i]);
    }
    return losses;
  }

  [[nodiscard]] std::span<const std::string> moves() const override {
    return timeline_.moves().first(timeline_.cursor());
  }
  [[nodiscard]] bool is_solved() const override {
    return G::status(timeline_.state()) == quadrille::Status::kWon;
  }
  [[nodiscard]] double progress() const override {
    return G::progress(setup_, timeline_.state()).value();
  }

 private:
  G::Setup setup_;
  Timeline<G> timeline_;
};

template <Raceable... Games>
struct RaceGames {
  static constexpr std::array kNames{Games::kName...};
  static constexpr std::array kOpeners{RaceBoardOf<Games>::open...};
};
using AllRaceGames = RaceGames<sudoku::Game, mines::Game, fifteen::SlidingPuzzle>;

}  // namespace

std::span<const std::string_view> race_games() { return AllRaceGames::kNames; }

Result<std::unique_ptr<RaceBoard>> RaceBoard::of(std::string_view game, std::string_view setup) {
  const auto index = std::ranges::find(race_games(), game) - race_games().begin();
  return AllRaceGames::kOpeners.at(index)(setup);
}

}  // namespace quadrille::server
