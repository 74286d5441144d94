// A race as it is asked for, told of and stored.

#include <random>

#include "io/base64.h"
#include "server/matches/kinds.h"
#include "server/matches/names.h"
#include "server/matches/race.h"

namespace quadrille::server {

constexpr MatchKind kRace{
    .name = "race",
    .noun = "race",
    .is_crowd = true,
    .most_events = 500'000,
    .create = Race::create,
    .restore = [](const Json& json) -> std::unique_ptr<Match> {
      return std::make_unique<Race>(json);
    },
    .read_action = Race::read_action,
};

Result<NewMatch> Race::create(Fields& request, const std::string& host) {
  Race race;
  race.game_ = request.choice("game", race_games());
  const Json round = round_fields(request);
  const std::string name = request.player_name();
  race.hints_ = request.flag("hints", false);
  race.typed_names_ = request.flag("typed_names", !name.empty());
  const bool plays = request.flag("plays", true);
  if (const auto read = request.check(); !read) return pass_on(read);
  if (const auto sound = race.set_board(round); !sound) return pass_on(sound);

  race.name_seed_ = std::random_device()();
  race.changed_at_ = 1;
  Roster roster{host};
  if (plays) {
    const Action join{.fields = {{"key", host}, {"name", name}}, .seq = 1};
    std::ignore = race.join(roster, join);
  }
  return NewMatch{std::make_unique<Race>(std::move(race)), std::move(roster)};
}

Race::Race(const Json& snapshot)
    : game_(snapshot.at("game")),
      name_seed_(snapshot.at("name_seed")),
      hints_(snapshot.at("hints")),
      typed_names_(snapshot.at("typed_names")),
      is_locked_(snapshot.at("locked")),
      round_(snapshot.at("round")),
      changed_at_(snapshot.at("seq")) {
  set_board(snapshot).value();
  for (const Json& racer : snapshot.at("racers")) {
    racers_.push_back({.score = racer.at("score"),
                       .head_start = racer.at("head_start"),
                       .is_removed = racer.at("removed"),
                       .has_left = racer.at("left"),
                       .is_absent = racer.at("left"),
                       .changed_at = changed_at_});
  }
}

// Only as a round begins, when nobody has a move. So a move never costs more to store than itself.
std::optional<Json> Race::snapshot(const Action& last) const {
  if (last.type != Action::kCreate && last.type != "next") return std::nullopt;
  Json racers = Json::array();
  for (const Racer& racer : racers_) {
    racers.push_back({{"score", racer.score},
                      {"head_start", racer.head_start},
                      {"removed", racer.is_removed},
                      {"left", racer.has_left}});
  }
  return Json{{"game", game_},
              {"name_seed", name_seed_},
              {"hints", hints_},
              {"locked", is_locked_},
              {"typed_names", typed_names_},
              {"round", round_},
              {"setup", setup_},
              {"mode", mode_},
              {"racers", std::move(racers)}};
}

Json Race::status() const {
  constexpr std::array kStates{"waiting", "countdown", "running", "over"};
  const bool is_served = state_ >= State::kRunning;
  return {{"game", game_},
          {"state", kStates[std::to_underlying(state_)]},
          {"round", round_},
          {"mode", mode_},
          {"setup", is_served ? Json(setup_) : Json()},
          {"hints", hints_},
          {"typed_names", typed_names_},
          {"locked", is_locked_},
          {"start", state_ == State::kWaiting ? Json() : Json(start_)},
          {"lead", lead_},
          {"penalty", Run::kPenalty}};
}

Json Race::player_json(const Roster& roster, Player player) const {
  const Racer& racer = racers_[player];
  const std::string& typed = roster.names[player];
  return {{"player", player},
          {"name", typed.empty() ? generated_name(name_seed_, player) : typed},
          {"progress", racer.run.percent() / 100.0},
          {"time", racer.run.time()},
          {"place", racer.place},
          {"score", racer.score},
          {"head_start", racer.head_start},
          {"penalties", racer.run.penalties()},
          {"advanced", racer.run.advanced()},
          {"helped", racer.is_helped},
          {"gave_up", racer.has_given_up},
          {"absent", racer.is_absent},
          {"left", racer.has_left},
          {"removed", racer.is_removed}};
}

// Nearly every digest is only the percents, at a byte a player.
Json Race::digest(const Roster& roster, std::int64_t after) const {
  Json json = changed_at_ > after ? status() : Json::object();
  std::string percents;
  for (Player player = 0; player < std::ssize(racers_); ++player) {
    percents += static_cast<char>(racers_[player].run.percent());
    if (racers_[player].changed_at > after) json["players"].push_back(player_json(roster, player));
  }
  json["percents"] = to_base64(percents);
  return json;
}

Result<Json> Race::welcome(Role role) const {
  if (role.player && racers_[*role.player].is_removed) {
    return fail("room.removed", "the host has removed you from this race");
  }
  return Json{{"player", role.player}};
}

Json Race::summary(const Roster& roster, Role role, Instant now) const {
  Json players = Json::array();
  for (Player player = 0; player < std::ssize(racers_); ++player) {
    Json& json = players.emplace_back(player_json(roster, player));
    if (state_ != State::kOver) continue;
    const Run& run = racers_[player].run;
    json["moves"] = std::vector(std::from_range, run.moves());
    json["times"] = run.times();
  }
  return api::with_details(status(), {{"players", std::move(players)},
                                      {"you", role.player},
                                      {"host", role.is_host},
                                      {"served", now.served}});
}

}  // namespace quadrille::server
