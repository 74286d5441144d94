#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "core/record.h"
#include "core/rng.h"

namespace quadrille::testing {

// Plays one random game and checks every part of the Game concept against the others.
template <Game G>
class RandomGame {
 public:
  RandomGame(const G::Setup& setup, Rng& rng)
      : rng_(rng),
        record_{.game = std::string(G::kName), .setup = G::format_setup(setup)},
        timeline_(setup),
        views_{G::view(timeline_.state())} {}

  // Returns whether the game came to its end.
  bool play(int most_moves) {
    SCOPED_TRACE(record_.setup);
    while (std::cmp_less(record_.moves.size(), most_moves) && !::testing::Test::HasFailure()) {
      const auto moves = G::legal_moves(timeline_.state());
      EXPECT_EQ(moves.empty(), is_over());
      expect_a_sound_outcome();
      if (moves.empty()) break;
      expect_junk_is_refused();
      make(rng_.pick(moves));
      if (rng_.below(8) == 0) undo();
    }
    if (is_over()) expect_no_move_follows();
    expect_the_record_restores_every_view();
    return is_over();
  }

 private:
  [[nodiscard]] bool is_over() const { return G::status(timeline_.state()) != Status::kPlaying; }

  void expect_a_sound_outcome() {
    const Outcome outcome = G::outcome(timeline_.state());
    EXPECT_EQ(outcome.status(), G::status(timeline_.state()));
    EXPECT_EQ(outcome.seats, G::outcome(G::start(G::parse_setup(record_.setup).value())).seats);
    EXPECT_EQ(outcome.reason.has_value(), is_over());
    EXPECT_FALSE(outcome.turn && outcome.winner);
    for (const auto seat : {outcome.turn, outcome.winner}) {
      EXPECT_LT(std::to_underlying(seat.value_or(Seat::kFirst)), outcome.seats);
    }

    // An end off the board counts only while the game on it goes on.
    const Outcome resigned{.seats = outcome.seats, .winner = Seat::kFirst, .reason = "resignation"};
    EXPECT_TRUE(outcome_with(Ending{"resignation", Seat::kFirst}, outcome) ==
                (is_over() ? outcome : resigned));
    EXPECT_TRUE(outcome_with(std::nullopt, outcome) == outcome);
  }

  void make(const G::Move& move) {
    const std::string text = G::format_move(timeline_.state(), move);
    const auto direct = G::apply(timeline_.state(), move);
    ASSERT_TRUE(direct) << text << ": " << direct.error().message;
    ASSERT_TRUE(timeline_.play(text)) << text;
    ASSERT_EQ(timeline_.moves().back(), text);
    views_.push_back(G::view(timeline_.state()));
    ASSERT_TRUE(views_.back() == G::view(*direct)) << text << " reads back as another move";
    ASSERT_TRUE(views_.back().cells.size() == views_.front().cells.size());
    record_.moves.push_back(text);
  }

  void undo() {
    record_.moves.pop_back();
    views_.pop_back();
    ASSERT_TRUE(timeline_.seek(record_.moves.size()));
    ASSERT_TRUE(G::view(timeline_.state()) == views_.back());
  }

  void expect_junk_is_refused() {
    for (const char* junk : {"", "?!", "z99999999999", "\xFF"}) {
      const auto played = timeline_.play(junk);
      ASSERT_FALSE(played) << junk;
      ASSERT_FALSE(played.error().code.empty() || played.error().message.empty());
    }
    ASSERT_TRUE(G::view(timeline_.state()) == views_.back());
  }

  void expect_no_move_follows() {
    const auto start = G::start(G::parse_setup(record_.setup).value());
    for (const auto& move : G::legal_moves(start)) {
      ASSERT_FALSE(G::apply(timeline_.state(), move)) << G::format_move(start, move);
    }
  }

  void expect_the_record_restores_every_view() {
    auto restored = open_timeline<G>(record_);
    ASSERT_TRUE(restored) << restored.error().describe();
    EXPECT_EQ(G::format_setup(G::parse_setup(record_.setup).value()), record_.setup);
    for (std::size_t cursor = views_.size(); cursor-- > 0;) {
      ASSERT_TRUE(restored->seek(cursor));
      ASSERT_TRUE(G::view(restored->state()) == views_[cursor]) << "after move " << cursor;
    }
  }

  Rng& rng_;
  Record record_;
  Timeline<G> timeline_;
  std::vector<View<typename G::Cell, typename G::Summary>> views_;
};

// `make_setup(rng)` should often give a setup so small that random play ends it.
template <Game G>
void expect_contract_holds(const auto& make_setup) {
  constexpr int kGames = 40;
  constexpr int kMostMoves = 150;
  int ended = 0;
  for (int seed = 0; seed < kGames; ++seed) {
    Rng rng(seed);
    ended += RandomGame<G>(make_setup(rng), rng).play(kMostMoves) ? 1 : 0;
  }
  EXPECT_GT(ended, 0) << "no game ended, so the rules for an ended game went unchecked";
}

}  // namespace quadrille::testing
