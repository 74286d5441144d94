#include "api/context.h"
#include "api/games.h"
#include "mines/game.h"
#include "mines/generator.h"

namespace quadrille::mines {

void to_json(Json& json, Look look) { json = std::string(1, static_cast<char>(look)); }

void to_json(Json& json, const Summary& summary) {
  json = {{"mines", summary.mines},
          {"counter", summary.counter},
          {"opened", summary.opened},
          {"mode", to_text(summary.mode)},
          {"firstClick", to_text(summary.first_click)},
          {"start", summary.start ? Json(*summary.start) : Json()}};
}

namespace {

Result<Json> deal_call(const Json& params) {
  const auto setup = parse_setup(params.at("setup").get<std::string>());
  if (!setup) return pass_on(setup);
  const auto start = params.at("cell").get<Pos>();
  Rng rng = api::rng_of(params);
  auto layout = generate(setup->plan, start, rng);
  if (!layout) return pass_on(layout);
  return Json{{"setup", format_setup({setup->plan, Deal{start, *std::move(layout)}})}};
}

}  // namespace
}  // namespace quadrille::mines

namespace quadrille::api {

void add_mines(Context& context) {
  context.add_game<mines::Game>();
  context.add_call("mines.deal", mines::deal_call);
}

}  // namespace quadrille::api
