#include "api/context.h"
#include "api/fifteen_page.h"
#include "api/games.h"
#include "fifteen/game.h"
#include "fifteen/scramble.h"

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

Result<Json> scramble_call(const Json& params) {
  const auto size = checked_size({params.at("width").get<int>(), params.at("height").get<int>()});
  if (!size) return pass_on(size);
  Rng rng = api::rng_of(params);
  return Json{{"setup", format_board(scramble(*size, rng))}};
}

}  // namespace
}  // namespace quadrille::fifteen

void quadrille::api::add_fifteen(Context& context) {
  context.add_game<fifteen::SlidingPuzzle>();
  add_fifteen_page(context);
  context.add_call("fifteen.scramble", fifteen::scramble_call);
}
