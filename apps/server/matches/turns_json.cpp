// A game for two as it is asked for, told of and stored.

#include <random>

#include "omok/rules/notation.h"
#include "server/matches/kinds.h"
#include "server/matches/turns.h"

namespace quadrille::server {
namespace {

using namespace std::string_view_literals;

Result<std::optional<GameClock>> read_clock(const Json& json) {
  constexpr int kMostSeconds = 3 * 24 * 3600;
  if (json.is_null()) return std::nullopt;
  Fields fields{Result<Json>(json)};
  const Millis initial = 1000 * fields.number("seconds", 1, kMostSeconds);
  const Millis increment = 1000 * fields.number("increment", 0, kMostSeconds, 0);
  return fields.give(std::optional(GameClock::of(initial, increment)));
}

Result<NewMatch> create_turns(Fields& request, const std::string& host) {
  const auto color =
      request.choice("color", std::array{"black"sv, "white"sv, "random"sv}, "random");
  const std::string name = request.player_name();
  const auto setup = Turns::read_setup(request);
  if (!setup) return pass_on(setup);
  const auto clock = read_clock(request.at("clock"));
  if (!clock) return pass_on(clock);
  const bool host_opens = color == "random" ? std::random_device()() % 2 == 0 : color == "black";
  return NewMatch{std::make_unique<Turns>(*setup, host_opens ? 0 : 1, *clock),
                  {host, {host}, {name}}};
}

}  // namespace

constexpr MatchKind kTurns{
    .name = "turns",
    .noun = "room",
    .most_events = 20'000,
    .create = create_turns,
    .restore = [](const Json& json) -> std::unique_ptr<Match> {
      return std::make_unique<Turns>(json);
    },
    .read_action = Turns::read_action,
};

Result<std::string> Turns::read_setup(Fields& request) {
  const auto size = request.number("size", omok::kMinSide, omok::kMaxSide, omok::Setup().side);
  const auto rule = omok::parse_rule(request.text("rule", "freestyle"));
  const auto opening = request.choice("opening", omok::kProcedureNames, "free");
  if (const auto read = request.check(); !read) return pass_on(read);
  if (!rule) return pass_on(rule);
  const omok::Setup setup{.side = static_cast<int>(size),
                          .rule = *rule,
                          .opening = omok::procedure_named(opening).value()};
  return validate(setup).transform([&] { return to_text(setup); });
}

Turns::Turns(const Json& snapshot)
    : setup_(snapshot.at("setup")),
      score_(snapshot.at("score")),
      game_(snapshot.at("game")),
      first_(snapshot.at("first")),
      turn_(snapshot.at("turn")),
      moves_(snapshot.at("history").get<std::vector<std::string>>()),
      offers_made_(snapshot.at("offers_made")),
      rewound_at_(snapshot.at("rewound_at")) {
  if (const Json& clock = snapshot.at("clock"); !clock.is_null()) {
    clock_ = {clock.at("initial"), clock.at("increment"), clock.at("left"),
              optional_at<Millis>(clock, "since")};
  }
  if (const Json& offer = snapshot.at("offer"); !offer.is_null()) {
    offer_ = {offer.at("type"), offer.at("by"), offer.at("seq")};
  }
  if (snapshot.at("result") != "open") {
    game_end_ = {snapshot.at("result"), snapshot.at("reason"),
                 optional_at<Player>(snapshot, "winner")};
  }
}

Json Turns::status(Instant now) const {
  Json json = {{"setup", setup_},
               {"score", score_},
               {"game", game_},
               {"first", first_},
               {"turn", turn_},
               {"result", game_end_ ? game_end_->result : "open"},
               {"reason", game_end_ ? Json(game_end_->reason) : Json()},
               {"winner", game_end_ ? game_end_->winner : std::nullopt},
               {"clock", nullptr},
               {"offer", nullptr}};
  if (clock_) {
    json["clock"] = {
        {"initial", clock_->initial},
        {"increment", clock_->increment},
        {"left", clock_->left},
        {"since", clock_->since.transform([&](Millis time) { return now.wall(time); })}};
  }
  if (offer_) json["offer"] = {{"type", offer_->type}, {"by", offer_->by}, {"seq", offer_->seq}};
  return json;
}

// Every event carries it, so that a client needs none of these rules.
Json Turns::public_status(const Roster& roster, Instant now) const {
  std::vector<std::string> names = roster.names;
  names.resize(2);
  return api::with_details(status(now), {{"full", roster.keys.size() == 2},
                                         {"names", names},
                                         {"length", moves_.size()},
                                         {"deadline", deadline()}});
}

std::optional<Json> Turns::snapshot(const Action& /*last*/) const {
  return api::with_details(
      status({}),
      {{"history", moves_}, {"offers_made", offers_made_}, {"rewound_at", rewound_at_}});
}

std::optional<Json> Turns::announcement(const Roster& roster, const Action& action) const {
  const Player player = action.by.player.value_or(action.type == Action::kJoin ? 1 : turn_);
  Json event = {{"type", action.type}, {"player", player}, {"at", action.time.wall()}};
  if (action.type == "move") event["move"] = moves_.back();
  event["seq"] = action.seq;
  return api::with_details(std::move(event), public_status(roster, action.time));
}

Result<Json> Turns::welcome(Role role) const {
  return Json{{"color", name_of(color_of(role.player.value()))}};
}

Json Turns::summary(const Roster& roster, Role /*role*/, Instant now) const {
  const omok::State board = position();
  return api::with_details(public_status(roster, now),
                           {{"moves", to_text(board.moves, board.board.size())},
                            {"history", moves_},
                            {"rule", name_of(board.rule)},
                            {"size", board.board.size().width},
                            {"to_move", name_of(board.to_move)}});
}

}  // namespace quadrille::server
