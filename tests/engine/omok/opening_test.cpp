#include <gtest/gtest.h>

#include <set>

#include "omok/coach/levels.h"
#include "omok/positions.h"
#include "omok/rules/symmetry.h"

namespace quadrille::omok {
namespace {

Result<State> after(std::string_view setup, std::string_view moves) {
  const std::vector<std::string_view> list = words(moves);
  return replay<Game>(state_of(setup), std::vector<std::string>(list.begin(), list.end()));
}

std::string refusal(std::string_view setup, std::string_view moves) {
  const auto state = after(setup, moves);
  return state ? "" : state.error().code;
}

// Who makes each move, and then who has Black.
std::string actors(std::string_view setup, std::string_view moves) {
  State state = state_of(setup);
  std::string seats;
  for (const std::string_view move : words(moves)) {
    seats += concat(std::to_underlying(*Game::outcome(state).turn) + 1);
    state = play<Game>(state, move).value();
  }
  EXPECT_TRUE(state.opening.is_settled());
  return concat(seats, ' ', std::to_underlying(*state.opening.holder(Color::kBlack)) + 1);
}

constexpr std::string_view kTaraguchi = "15 renju taraguchi10";
constexpr std::string_view kSoosorv = "15 renju soosorv8";

TEST(OmokOpening, TaraguchiLetsTheOtherPlayerSwapAfterEachOfFiveStones) {
  EXPECT_EQ(actors(kTaraguchi, "h8 white i9 black j10 white k11 black l12 white a1"),
            "12211221122 1");
  EXPECT_EQ(actors(kTaraguchi, "h8 black i9 white j10 black k11 white l12 black a1"),
            "12121212121 2");
  EXPECT_EQ(actors(kTaraguchi,
                   "h8 white i9 black j10 white g8 offer10 a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a3 b1"),
            "12211221111111111122 1");
}

TEST(OmokOpening, SoosorvHasWhiteNameTheNumberOfFifthMoves) {
  EXPECT_EQ(actors(kSoosorv, "h8 i9 j10 white a1 offer2 black g8 g9 g9 a2"), "11122211122 1");
  EXPECT_EQ(actors(kSoosorv, "h8 i9 j10 black a1 offer1 white g8 g8 a2"), "1112112122 1");
}

TEST(OmokOpening, RefusesWhatTheProcedureDoesNotAllow) {
  EXPECT_EQ(refusal(kTaraguchi, "h9"), "omok.outside_square");
  EXPECT_EQ(refusal(kTaraguchi, "h8 white h10"), "omok.outside_square");
  EXPECT_EQ(refusal(kTaraguchi, "h8 white i9 black j10 white k11 black m8"), "omok.outside_square");
  EXPECT_EQ(refusal(kTaraguchi, "h8 i9"), "omok.choose_first");
  EXPECT_EQ(refusal(kTaraguchi, "h8 offer10"), "omok.no_such_choice");
  EXPECT_EQ(refusal(kSoosorv, "h8 i9 k8"), "omok.outside_square");
  EXPECT_EQ(refusal(kSoosorv, "h8 i9 j8 white a1 offer9"), "omok.no_such_choice");
  EXPECT_EQ(refusal(kSoosorv, "h8 i9 j8 white a1 a2"), "omok.declare_first");
  EXPECT_EQ(refusal(kSoosorv, "h8 i9 j8 white a1 offer2 black g8 offer:g8"),
            "omok.offered_already");
  EXPECT_EQ(refusal(kSoosorv, "h8 i9 j8 white a1 offer1 black g8 g9"), "omok.not_offered");
  EXPECT_EQ(parse_setup("14 renju soosorv8").error().code, "omok.opening_size");
}

TEST(OmokOpening, OffersAreAlikeAboutAnAxisThatMissesTheCenter) {
  const std::string start = "h8 h9 h7 white h6 offer2 black g8 ";
  const State state = after(kSoosorv, start).value();
  std::set<std::string> refused;
  for (const Point point : state.board.points()) {
    const auto next = Game::apply(state, point);
    if (!next && next.error().code == "omok.symmetric_offer")
      refused.insert(to_text(point, state.board.size()));
  }
  EXPECT_EQ(refused, (std::set<std::string>{"g7", "i7", "i8"}));
  // A mirror that swaps the colors is none.
  EXPECT_EQ(refusal(kSoosorv, "h8 i8 h7 white i7 offer2 black g8 j8"), "");
}

TEST(OmokOpening, EveryThreeStonesInTheSquaresAreOneOfTwentySixOpenings) {
  const auto name = [](std::string_view moves) {
    return Game::view(after(kSoosorv, moves).value()).summary.opening.value_or("");
  };
  std::set<std::string> names;
  const State first = after(kSoosorv, "h8").value();
  for (const Move& second : Game::legal_moves(first)) {
    const State two = Game::apply(first, second).value();
    for (const Move& third : Game::legal_moves(two))
      names.insert(Game::view(Game::apply(two, third).value()).summary.opening.value());
  }
  EXPECT_EQ(names.size(), 26U);
  EXPECT_EQ(name("h8 h9 i9"), "D4");
  EXPECT_EQ(name("h8 g8 g7"), "D4");
  EXPECT_EQ(name("h8 i9 i7"), "I7");
  EXPECT_EQ(name("h8 g9 j6"), "I13");
  EXPECT_FALSE(Game::view(state_of("15 renju", "h8h9a1")).summary.opening);
}

TEST(OmokOpening, TheComputerSettlesBothAgainstItselfAndAgainstRandomMoves) {
  Engine engine(Engine::kMegabyte / 4);
  Rng rng(1);
  for (int game = 0; game < 24; ++game) {
    State state = state_of(
        concat(game < 12 ? "15" : "9", game % 2 == 0 ? " renju taraguchi10" : " korean soosorv8"));
    while (!state.opening.is_settled()) {
      const bool is_random = game % 3 != 0 && rng.below(2) == 0;
      const Move move = is_random ? rng.pick(Game::legal_moves(state))
                                  : computer_move(engine, state, 4, rng.next());
      state = Game::apply(state, move).value();
    }
    EXPECT_EQ(state.moves.size(), 5U);
  }
}

TEST(OmokPassing, IsRenjusAfterThreeStonesAndTwoInARowDraw) {
  EXPECT_EQ(refusal("15 renju", "h8 i9 pass"), "omok.no_pass");
  EXPECT_EQ(refusal("15 freestyle", "h8 i9 j8 pass"), "omok.no_pass");
  EXPECT_EQ(refusal(kSoosorv, "h8 i9 j8 white pass"), "omok.no_pass");
  const State open = after("15 renju", "h8 i9 j8 pass a1 pass").value();
  EXPECT_EQ(open.board[point_in(open, "a1")], Stone::kBlack);
  EXPECT_EQ(open.result, BoardResult::kOpen);
  EXPECT_EQ(Game::outcome(play<Game>(open, "pass").value()).reason, "passes");
}

}  // namespace
}  // namespace quadrille::omok
