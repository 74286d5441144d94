#include <gtest/gtest.h>

#include <algorithm>

#include "omok/formats/reader.h"
#include "omok/formats/writer.h"
#include "omok/positions.h"

namespace quadrille::omok {
namespace {

// Black plays `last` on a row that holds these stones.
BoardResult result_after(std::string_view rule, std::string_view stones, std::string_view last) {
  return state_of(concat("15 ", rule, ' ', stones, " turn=black"), last).result;
}

TEST(OmokRules, FiveWinsInEveryDirectionAndAtEveryEdge) {
  for (const int side : {5, 17, 26}) {
    const Board empty(square(side));
    for (const Point first : empty.points()) {
      for (const Pos way : {Pos{1, 0}, Pos{0, 1}, Pos{1, 1}, Pos{-1, 1}}) {
        if (!empty.size().contains(pos_of(first) + way * 4)) continue;
        Board board = empty;
        std::vector<Point> five(5);
        for (int n = 0; n < 5; ++n) five[n] = point_at(pos_of(first) + way * n);
        for (const Point point : five) board.set(point, Stone::kWhite);
        for (const Rule rule : kRules)
          ASSERT_EQ(winning_line(board, rule, Color::kWhite, five[2]), five);
      }
    }
  }
}

TEST(OmokRules, ALineDoesNotWrapAroundTheWidestBoard) {
  EXPECT_EQ(state_of("26 freestyle black=x9,y9,z9,a8 turn=black", "b8").result, BoardResult::kOpen);
}

TEST(OmokRules, AnOverlineCountsAsEachRuleSetSays) {
  constexpr std::string_view kSix = "black=c8,d8,e8,g8,h8";
  EXPECT_EQ(result_after("freestyle", kSix, "f8"), BoardResult::kBlack);
  EXPECT_EQ(result_after("caro-loose", kSix, "f8"), BoardResult::kBlack);
  EXPECT_EQ(result_after("renju", kSix, "f8"), BoardResult::kWhite);
  for (const auto* rule : {"standard", "korean", "caro"})
    EXPECT_EQ(result_after(rule, kSix, "f8"), BoardResult::kOpen);
  EXPECT_EQ(state_of("15 renju white=c8,d8,e8,g8,h8 turn=white", "f8").result, BoardResult::kWhite);
}

TEST(OmokRules, CaroNeedsOneEndFreeOfEnemyStones) {
  EXPECT_EQ(result_after("caro", "black=c8,d8,e8,g8 white=b8,h8", "f8"), BoardResult::kOpen);
  EXPECT_EQ(result_after("caro", "black=c8,d8,e8,g8 white=b8", "f8"), BoardResult::kBlack);
  EXPECT_EQ(result_after("caro", "black=a8,b8,c8,e8 white=f8", "d8"), BoardResult::kBlack);
}

TEST(OmokRules, KoreanRefusesADoubleThreeToBothButNotAFive) {
  for (const Color color : kColors) {
    const auto with = [&](std::string_view stones) {
      return state_of(concat("15 korean ", name_of(color), '=', stones, " turn=", name_of(color)));
    };
    const State fork = with("f8,g8,h6,h5");
    EXPECT_EQ(play<Game>(fork, "h8").error().code, "omok.forbidden");
    EXPECT_NE(play<Game>(with("f8,g8,h6,h5,d4,e5,f6,g7"), "h8").value().result, BoardResult::kOpen);
    EXPECT_TRUE(play<Game>(with("e8,f8,g8,h7,h6,h5"), "h8")) << "a double four is legal";
  }
}

TEST(OmokRules, NamesTheLinesThatForbidAPoint) {
  const auto lines = [](std::string_view black, std::string_view point) {
    const State state = state_of(concat("15 renju black=", black, " turn=black"));
    std::vector<std::string> texts;
    for (const auto& line :
         foul_lines(state.board, state.rule, Color::kBlack, point_in(state, point))) {
      texts.push_back(join(to_text(line, state.board.size()), ""));
    }
    return join(texts, " ");
  };
  EXPECT_EQ(lines("f8,g8,h6,h5", "h8"), "f8g8h8 h8h6h5");
  EXPECT_EQ(lines("e8,g8,i8,k8", "h8"), "e8g8h8i8 g8h8i8k8");
  EXPECT_EQ(lines("e8,f8,g8,i8,j8", "h8"), "e8f8g8h8i8j8");
  EXPECT_EQ(lines("f8,g8", "h8"), "");
}

TEST(OmokSwap2, GivesEachSeatTheColorThatWasChosen) {
  const auto black_after = [](std::string_view moves) {
    State state = state_of("15 standard swap2");
    for (const std::string_view move : words(moves)) state = play<Game>(state, move).value();
    EXPECT_EQ(state.to_move, Color::kWhite);
    return state.opening.holder(Color::kBlack);
  };
  EXPECT_EQ(black_after("h8 i9 j8"), std::nullopt);
  EXPECT_EQ(black_after("h8 i9 j8 black"), Seat::kSecond);
  EXPECT_EQ(black_after("h8 i9 j8 white"), Seat::kFirst);
  EXPECT_EQ(black_after("h8 i9 j8 place2 a1 a2 black"), Seat::kFirst);
  EXPECT_EQ(black_after("h8 i9 j8 place2 a1 a2 white"), Seat::kSecond);
  EXPECT_EQ(play<Game>(state_of("15 standard swap2", "h8i9j8"), "a1").error().code,
            "omok.choose_first");
  EXPECT_EQ(play<Game>(state_of("15 standard"), "white").error().code, "omok.no_such_choice");
}

TEST(OmokOutcome, NamesSeatsRatherThanColors) {
  const auto outcome = [](std::string_view setup, std::string_view moves) {
    State state = state_of(setup);
    for (const std::string_view move : words(moves)) state = play<Game>(state, move).value();
    return Game::outcome(state);
  };
  const auto won = [](Seat seat, const char* reason) {
    return Outcome{.seats = 2, .winner = seat, .reason = reason};
  };
  constexpr std::string_view kSwap2 = "15 standard swap2";
  EXPECT_EQ(outcome(kSwap2, "h8").turn, Seat::kFirst);
  EXPECT_EQ(outcome(kSwap2, "h8 a1 i8").turn, Seat::kSecond);
  EXPECT_EQ(outcome(kSwap2, "h8 a1 i8 black").turn, Seat::kFirst);
  EXPECT_EQ(outcome(kSwap2, "h8 a1 i8 black a3 j8 a5 k8 a7 l8"), won(Seat::kSecond, "five"));
  EXPECT_EQ(outcome(kSwap2, "h8 a1 i8 white a3 j8 a5 k8 a7 l8"), won(Seat::kFirst, "five"));
  EXPECT_EQ(outcome("15 renju black=c8,d8,e8,g8,h8 turn=black", "f8"), won(Seat::kSecond, "foul"));
}

TEST(OmokFormats, EveryFormatReadsBackHoweverItsBytesArrive) {
  for (int seed = 0; seed < 30; ++seed) {
    Rng rng(seed);
    const omok::Setup setup{.side = kMinSide + rng.below(kMaxSide - kMinSide + 1)};
    const State game = random_state(setup.side, setup.rule, 1 + rng.below(20), rng);
    const std::vector<std::string> players{"흑 ](;B[aa] \\", "3,3,0"};
    for (const auto* format : {"psq", "sgf", "moves"}) {
      const std::string text =
          write_document(Document::of_game(setup, game, players), format).value();
      DocumentReader reader({.side = setup.side});
      FoundItems<Document> found;
      for (const char& byte : text) reader.feed({&byte, 1}, found);
      reader.finish(found);
      ASSERT_EQ(found.size(), 1U) << text;
      EXPECT_EQ(found[0].item.value().play_out().value().moves, game.moves) << text;
    }
  }
}

TEST(OmokFormats, AnSgfCutAnywhereIsAnError) {
  const std::string_view whole = "(;SZ[15]C[a \\] b];B[hh](;W[ig];B[gg])(;W[gi]))";
  for (std::size_t length = 1; length < whole.size(); ++length) {
    DocumentReader reader({});
    const auto found = read_all(reader, whole.substr(0, length));
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].item.error().code, "omok.cut_off") << whole.substr(0, length);
  }
}

}  // namespace
}  // namespace quadrille::omok
