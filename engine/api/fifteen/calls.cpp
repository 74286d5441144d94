#include "api/context.h"
#include "api/fifteen/coach.h"
#include "api/fifteen/page.h"
#include "api/games.h"
#include "fifteen/generate/scramble.h"
#include "fifteen/rules/game.h"

namespace quadrille::fifteen {

void to_json(Json& json, const SlidingPuzzle::Cell& cell) {
  json = {{"tile", cell.tile},
          {"move", cell.move ? Json(format_push(*cell.move)) : Json()},
          {"home", cell.is_home}};
}

void to_json(Json& json, const SlidingPuzzle::Summary& summary) {
  json = {{"stm", summary.single_tile_moves}, {"mtm", summary.multi_tile_moves}};
}

namespace {

struct DealRequest {
  int width = 0;
  int height = 0;
  std::uint64_t seed = 0;

  void read(const api::Params& params) {
    params.required("width", width);
    params.required("height", height);
    params.required("seed", seed);
  }
};

Result<Json> deal_call(const DealRequest& request) {
  const auto size = checked_size({request.width, request.height});
  if (!size) return pass_on(size);
  Rng rng(request.seed);
  return Json{{"setup", format_board(scramble(*size, rng))}};
}

struct ScrambleRequest {
  DealRequest deal;
  std::optional<int> distance;

  void read(const api::Params& params) {
    deal.read(params);
    params.optional("distance", distance);
  }
};

// A chosen distance takes a search.
Result<Json> scramble_call(const ScrambleRequest& request) {
  if (!request.distance) return deal_call(request.deal);
  const auto size = checked_size({request.deal.width, request.deal.height});
  if (!size) return pass_on(size);
  Rng rng(request.deal.seed);
  const auto board = scramble_at(*size, *request.distance, rng);
  if (!board) return pass_on(board);
  return Json{{"setup", format_board(*board)}};
}

}  // namespace
}  // namespace quadrille::fifteen

void quadrille::api::add_fifteen_rules(Context& context) {
  context.add_game<fifteen::SlidingPuzzle>();
  context.add_call<fifteen::DealRequest>("fifteen.deal", fifteen::deal_call);
  add_fifteen_stages(context);
}

void quadrille::api::add_fifteen(Context& context) {
  add_fifteen_rules(context);
  add_fifteen_page(context);
  context.add_call<fifteen::ScrambleRequest>("fifteen.scramble", fifteen::scramble_call);
  add_fifteen_coach(context);
  add_fifteen_trainer(context);
}
