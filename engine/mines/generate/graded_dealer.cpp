#include "mines/generate/graded_dealer.h"

#include "core/text.h"
#include "mines/generate/draw.h"
#include "mines/generate/grade.h"
#include "mines/generate/repair.h"

namespace quadrille::mines {
namespace {

// What the trial of one method may spend, in cells opened: a few tenths of a second.
constexpr std::int64_t kTrialNodes = 4'000'000;
// A trial may have been lucky, so a deal gets far more.
constexpr std::int64_t kDealNodes = 200 * kTrialNodes;
// For each of the grades that a refusal offers instead.
constexpr std::int64_t kOfferNodes = kTrialNodes / 16;

// Laying the mines and clearing the solver's board, in the same nodes.
int cost_of_a_draw(const Plan& plan) { return 16 + plan.mines + (plan.size.area() / 4); }

}  // namespace

Result<GradedDealer> GradedDealer::prepare(const Plan& plan, Pos start, Logic logic) {
  if (const auto checked = check_board(plan.size, plan.mines); !checked) return pass_on(checked);
  if (const auto checked = check_on_board(plan.size, start); !checked) return pass_on(checked);
  GradedDealer dealer(plan, start, logic);
  // A standard size has every grade, and is worth the wait for a rare one.
  if (logic_of_level(plan) || dealer.choose_method(kTrialNodes)) return dealer;
  return dealer.refusal();
}

Result<Layout> GradedDealer::deal(Rng& rng) const {
  std::optional<Layout> layout = search(rng, Budget::nodes(kDealNodes));
  if (!layout) return refusal();
  return *std::move(layout);
}

bool GradedDealer::choose_method(std::int64_t nodes) {
  for (const Method method : {Method::kDraw, Method::kRepair}) {
    method_ = method;
    Rng rng(0);
    if (search(rng, Budget::nodes(nodes))) return true;
  }
  return false;
}

std::optional<Layout> GradedDealer::search(Rng& rng, Budget budget) const {
  std::vector<Pos> places = cells_outside(plan_.size, start_, 1);
  if (std::ssize(places) <= plan_.mines) return std::nullopt;
  Counter counter;
  while (budget.spend(cost_of_a_draw(plan_))) {
    Layout layout = scatter(plan_, places, rng);
    if (method_ == Method::kRepair && !repair(layout, start_, places, logic_, rng, budget)) break;
    const bool fits = grade_up_to(logic_, layout, start_, counter, budget).logic == logic_;
    if (fits && !is_won_at_once(layout, start_)) return layout;
  }
  return std::nullopt;
}

std::unexpected<Error> GradedDealer::refusal() const {
  std::vector<std::string_view> offered;
  for (const Logic other : kLogics) {
    if (other != logic_ && GradedDealer(plan_, start_, other).choose_method(kOfferNodes)) {
      offered.push_back(to_text(other));
    }
  }
  return fail("mines.no_such_logic",
              offered.empty()
                  ? "found no {logic} {width}x{height}/{mines} board that starts at {start}: "
                    "take fewer mines or a larger board"
                  : "found no {logic} {width}x{height}/{mines} board that starts at {start}: "
                    "take another size, or the logic {offered}",
              {{"logic", to_text(logic_)},
               {"width", plan_.size.width},
               {"height", plan_.size.height},
               {"mines", plan_.mines},
               {"start", format_cell(start_)},
               {"offered", join(offered, " or ")}});
}

}  // namespace quadrille::mines
