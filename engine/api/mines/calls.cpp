#include <algorithm>

#include "api/context.h"
#include "api/games.h"
#include "api/mines/coach.h"
#include "api/mines/json.h"
#include "api/mines/played_game.h"
#include "io/base64.h"
#include "mines/formats/writer.h"
#include "mines/generate/generator.h"
#include "mines/generate/grade.h"
#include "mines/generate/graded_dealer.h"

namespace quadrille::mines {
namespace {

Result<PlayedGame> play_out_dealt(const api::GameRequest& game) {
  auto played = play_out(game);
  if (played && !played->end.setup->deal) return not_dealt();
  return played;
}

struct DealRequest {
  std::string setup;
  Pos cell;
  std::uint64_t seed = 0;

  void read(const api::Params& params) {
    params.required("setup", setup);
    params.required("cell", cell);
    params.required("seed", seed);
  }
};

Result<Layout> deal_level(const Plan& plan, Pos start, Rng& rng) {
  const std::optional<Logic> logic = logic_of_level(plan);
  if (!logic) return generate(plan, start, rng);
  const auto dealer = GradedDealer::prepare(plan, start, *logic);
  if (!dealer) return pass_on(dealer);
  return dealer->deal(rng);
}

Result<Json> deal_call(const DealRequest& request) {
  const auto setup = parse_setup(request.setup);
  if (!setup) return pass_on(setup);
  Rng rng(request.seed);
  auto layout = deal_level(setup->plan, request.cell, rng);
  if (!layout) return pass_on(layout);
  return Json{{"setup", format_setup({setup->plan, Deal{request.cell, *std::move(layout)}})}};
}

struct SetupRequest {
  std::string setup;

  void read(const api::Params& params) { params.required("setup", setup); }
};

// The grade at which the mines of a setup will be dealt.
Result<Json> level_call(const SetupRequest& request) {
  const auto setup = parse_setup(request.setup);
  if (!setup) return pass_on(setup);
  return Json{{"logic", logic_of_level(setup->plan)}};
}

// The grade of mines that have been dealt.
Result<Json> grade_call(const SetupRequest& request) {
  const auto setup = parse_setup(request.setup);
  if (!setup) return pass_on(setup);
  if (!setup->deal) return not_dealt();
  return Json{{"logic", grade(setup->deal->layout, setup->deal->start).logic}};
}

struct MeasuresRequest {
  api::GameRequest game;
  double wasted = 0;
  double elapsed = 0;

  void read(const api::Params& params) {
    game.read(params);
    params.optional("wasted", wasted);
    params.optional("elapsed", elapsed);
  }
};

Result<Json> measures_call(const MeasuresRequest& request) {
  const auto played = play_out_dealt(request.game);
  if (!played) return pass_on(played);
  // The count comes from the browser's storage, which may hold anything.
  const auto wasted = static_cast<int>(std::clamp<double>(request.wasted, 0, kMostMoves));
  const Performance performance = performance_of(played->end, played->moves, wasted);
  const double seconds = request.elapsed / 1000;
  Json reply = performance;
  reply["rate"] = seconds > 0 ? Json(performance.solved / seconds) : Json();
  return reply;
}

struct WriteRequest {
  api::GameRequest game;
  std::string format;

  void read(const api::Params& params) {
    game.read(params);
    params.required("format", format);
  }
};

Result<Json> write_call(const WriteRequest& request) {
  const auto format = parse_format(request.format);
  if (!format) return pass_on(format);
  const auto played =
      format == Format::kMine ? play_out(request.game) : play_out_dealt(request.game);
  if (!played) return pass_on(played);
  return write_file(Replay{.end = played->end}, *format).transform([&](const std::string& file) {
    return Json{{"data", to_base64(file)}, {"extension", extension_of(*format)}};
  });
}

}  // namespace
}  // namespace quadrille::mines

namespace quadrille::api {

void add_mines_rules(Context& context) {
  context.add_game<mines::Game>();
  context.add_call<mines::SetupRequest>("mines.level", mines::level_call);
  context.add_call<mines::MeasuresRequest>("mines.measures", mines::measures_call);
}

void add_mines(Context& context) {
  add_mines_rules(context);
  context.add_call<mines::DealRequest>("mines.deal", mines::deal_call);
  context.add_call<mines::SetupRequest>("mines.grade", mines::grade_call);
  context.add_call<mines::WriteRequest>("mines.write", mines::write_call);
  add_mines_coach(context);
  add_mines_trainer(context);
}

}  // namespace quadrille::api
