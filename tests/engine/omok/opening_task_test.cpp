#include "omok/coach/opening_task.h"

#include <gtest/gtest.h>

#include <set>

#include "positions.h"

namespace quadrille::omok {
namespace {

using Texts = std::vector<std::string>;

Texts answers_to(OpeningSkill skill, const std::string& moves, const std::string& asked) {
  const OpeningTask task{skill, state_of("15 renju", moves), asked};
  return to_text(task.answers(), task.state.board.size());
}

TEST(OmokOpeningTasks, AcceptAnOpeningAndItsMirrorImage) {
  EXPECT_EQ(answers_to(OpeningSkill::kDirect, "h8h9", "D4"), (Texts{"g9", "i9"}));
  EXPECT_EQ(answers_to(OpeningSkill::kDirect, "h8h9", "D11"), Texts{"h6"});
  EXPECT_EQ(answers_to(OpeningSkill::kIndirect, "h8i9", "I7"), (Texts{"g9", "i7"}));
  EXPECT_EQ(answers_to(OpeningSkill::kIndirect, "h8h9", "I7"), Texts{});
}

TEST(OmokOpeningTasks, AcceptEveryLikeOfAnOfferButItself) {
  EXPECT_EQ(answers_to(OpeningSkill::kAlikeOffers, "h8h9h7h6", "g8"), (Texts{"i8", "g7", "i7"}));
  EXPECT_EQ(answers_to(OpeningSkill::kAlikeOffers, "h8h9h7h6", "nowhere"), Texts{});
}

TEST(OmokOpeningTasks, AskForAllOpeningsAndAlwaysHaveAnAnswer) {
  using enum OpeningSkill;
  Rng rng(1);
  std::set<std::string> openings;
  for (int round = 0; round < 100; ++round) {
    for (const OpeningSkill skill : {kDirect, kIndirect, kAlikeOffers}) {
      const OpeningTask task = OpeningTask::make(skill, rng);
      EXPECT_FALSE(task.answers().empty());
      if (skill != kAlikeOffers) openings.insert(task.asked);
    }
  }
  EXPECT_EQ(openings.size(), 26);
}

}  // namespace
}  // namespace quadrille::omok
