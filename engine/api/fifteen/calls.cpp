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

struct ScrambleRequest {
  int width = 0;
  int height = 0;
  std::uint64_t seed = 0;
  std::optional<int> distance;

  void read(const api::Params& params) {
    params.required("width", width);
    params.required("height", height);
    params.required("seed", seed);
    params.optional("distance", distance);
  }
};

Result<Json> scramble_call(const ScrambleRequest& request) {
  const auto size = checked_size({request.width, request.height});
  if (!size) return pass_on(size);
  Rng rng(request.seed);
  const auto board =
      request.distance ? scramble_at(*size, *request.distance, rng) : scramble(*size, rng);
  if (!board) return pass_on(board);
  return Json{{"setup", format_board(*board)}};
}

}  // namespace
}  // namespace quadrille::fifteen

void quadrille::api::add_fifteen(Context& context) {
  context.add_game<fifteen::SlidingPuzzle>();
  add_fifteen_page(context);
  context.add_call<fifteen::ScrambleRequest>("fifteen.scramble", fifteen::scramble_call);
  add_fifteen_coach(context);
}
