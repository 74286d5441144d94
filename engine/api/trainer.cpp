#include "api/trainer.h"

#include <array>
#include <utility>

#include "io/record_json.h"

namespace quadrille::api {

void DrillRequest::read(const Params& params) {
  params.required("skill", skill);
  params.required("seed", seed);
  params.optional("from", from);
}

void JudgeRequest::read(const Params& params) {
  params.required("skill", skill);
  position.read(params);
  params.required("played", played);
  params.required("move", move);
  params.optional("asked", asked);
}

GameRequest JudgeRequest::now() const {
  GameRequest game = position;
  game.moves.append_range(played);
  return game;
}

std::unexpected<Error> unknown_skill(std::string_view game, std::string_view skill) {
  return fail("learn.unknown_skill", "{game} has no skill '{skill}'",
              {{"game", game}, {"skill", skill}});
}

std::unexpected<Error> not_a_drill(std::string_view skill) {
  return fail("learn.no_drill", "this position is no drill of '{skill}'", {{"skill", skill}});
}

Record record_of(std::string_view game, const Drill& drill) {
  const auto& [setup, moves] = drill.position;
  return {.game = std::string(game),
          .setup = setup,
          .moves = moves,
          .times = std::vector<std::int64_t>(moves.size()),
          .cursor = moves.size(),
          .origin = Origin{.kind = "lesson"},
          .start = moves.size()};
}

Json drill_json(std::string_view game, const Drill& drill) {
  return with_details(
      {{"record", write_record(record_of(game, drill))}, {"answers", drill.answers}},
      drill.details);
}

Json judgement_json(const Judgement& judgement) {
  constexpr auto kRulings =
      std::to_array<std::string_view>({"wrong", "harmless", "right", "solved"});
  return with_details({{"ruling", kRulings.at(std::to_underlying(judgement.ruling))},
                       {"fault", judgement.fault},
                       {"reply", judgement.reply},
                       {"answers", judgement.answers}},
                      judgement.details);
}

}  // namespace quadrille::api
