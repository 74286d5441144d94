#include "server/matches/race.h"

#include <algorithm>

#include "core/game.h"
#include "io/record_json.h"
#include "server/matches/names.h"

namespace quadrille::server {
namespace {

constexpr Millis kCountdown = 3000;
constexpr int kLongestHeadStart = 600;

// Lets an action that was made for one round be refused in the next.
Json round_field(Fields& request) {
  if (!request.has("round")) return Json::object();
  return {{"round", request.count("round")}};
}

Json moves_fields(Fields& request) {
  const Json& moves = request.at("moves");
  if (!moves.is_array() || !std::ranges::all_of(moves, &Json::is_string)) {
    request.refuse("moves", "a list of moves as text");
  }
  Json fields = {{"from", request.count("from")}, {"moves", moves}};
  if (request.flag("helped", false)) fields["helped"] = true;
  return api::with_details(std::move(fields), round_field(request));
}

Json present_field(Fields& request) { return {{"present", request.flag("present", true)}}; }

Json player_field(Fields& request) { return {{"player", request.count("player")}}; }

Json head_start_fields(Fields& request) {
  return api::with_details(player_field(request),
                           {{"seconds", request.number("seconds", 0, kLongestHeadStart)}});
}

Json setting_fields(Fields& request) {
  Json fields = Json::object();
  for (const char* name : {"hints", "typed_names", "locked"}) {
    if (request.has(name)) fields[name] = request.flag(name, false);
  }
  return fields;
}

std::unexpected<Error> not_host() { return fail("room.not_host", "only the host may do that"); }

}  // namespace

std::span<const ActionType<Race>> Race::action_types() {
  static constexpr auto kTypes = std::to_array<ActionType<Race>>({
      {"moves", &Race::play, moves_fields},
      {"give_up", &Race::give_up, round_field},
      {"attend", &Race::attend, present_field},
      {"name", &Race::rename, name_field},
      {"start", &Race::start, round_field},
      {"end", &Race::end, round_field},
      {"next", &Race::next, round_fields},
      {"set", &Race::set, setting_fields},
      {"remove", &Race::remove, player_field},
      {"head_start", &Race::grant_head_start, head_start_fields},
      {Action::kJoin, &Race::join},
      {Action::kTime, &Race::go},
  });
  return kTypes;
}

Action Race::read_action(Fields& request) { return read_action_of(action_types(), request); }

Json Race::round_fields(Fields& request) {
  const Json mode = request.has("mode") ? request.at("mode") : Json::object();
  const Json record = {{"version", kRecordVersion},
                       {"game", ""},
                       {"setup", ""},
                       {"moves", Json::array()},
                       {"mode", mode}};
  if (!read_record(record)) request.refuse("mode", "as in a Record");
  return api::with_details({{"setup", request.text("setup")}, {"mode", mode}},
                           round_field(request));
}

Result<void> Race::apply(Roster& roster, const Action& action) {
  return (this->*action_type(action_types(), action.type).apply)(roster, action);
}

std::optional<Millis> Race::deadline() const {
  return state_ == State::kCountdown ? std::optional(start_) : std::nullopt;
}

Result<void> Race::join(Roster& roster, const Action& action) {
  if (is_locked_ && !action.by.is_host) return fail("race.locked", "the host has locked the room");
  const auto seated = std::ranges::count(racers_, false, &Racer::is_removed);
  if (seated == kMostPlayers || std::ssize(racers_) == kGeneratedNames) {
    return fail("race.full", "a race has at most {most} players", {{"most", kMostPlayers}});
  }
  roster.seat(action.fields.at("key"), typed_names_ ? action.fields.at("name") : "");
  racers_.push_back({.is_absent = state_ == State::kOver, .changed_at = action.seq});
  return {};
}

Result<void> Race::rename(Roster& roster, const Action& action) {
  const auto racer = own_racer(action);
  if (!racer) return pass_on(racer);
  if (!typed_names_) return fail("race.no_typed_names", "the host has not allowed typed names");
  roster.names[*action.by.player] = action.fields.at("name");
  (*racer)->changed_at = action.seq;
  return {};
}

Result<void> Race::play(Roster& /*roster*/, const Action& action) {
  const auto found = own_racer(action);
  if (!found) return pass_on(found);
  Racer& racer = **found;
  if (const auto running = check_state(State::kRunning, action); !running) return running;
  if (racer.has_given_up) return game_over();
  const Millis now = action.time.served - start_;
  // A player's clock is a little off the server's, and a first move can come with the board.
  constexpr Millis kLeeway = 500;
  if (now + kLeeway < Millis{1000} * (lead_ - racer.head_start)) {
    return fail("race.not_started", "the race has not started for you yet");
  }

  const int penalties = racer.run.penalties();
  const auto moves = action.fields.at("moves").get<std::vector<std::string>>();
  if (const auto played = racer.run.play(*board_, action.fields.at("from"), moves, now); !played) {
    return played;
  }
  const bool admits_help =
      action.fields.contains("helped") && !std::exchange(racer.is_helped, true);
  const bool is_back = std::exchange(racer.is_absent, false);
  if (admits_help || is_back || racer.run.penalties() != penalties) racer.changed_at = action.seq;
  if (racer.run.time()) {
    racer.solved_at = action.seq;
    rank(action.seq);
  }
  return {};
}

Result<void> Race::give_up(Roster& /*roster*/, const Action& action) {
  const auto racer = own_racer(action);
  if (!racer) return pass_on(racer);
  if (const auto running = check_state(State::kRunning, action); !running) return running;
  if (!(*racer)->is_racing()) return game_over();
  (*racer)->has_given_up = true;
  (*racer)->changed_at = action.seq;
  rank(action.seq);
  return {};
}

// One who has left keeps their seat and their points, but nobody waits for them.
Result<void> Race::attend(Roster& /*roster*/, const Action& action) {
  const auto found = own_racer(action);
  if (!found) return pass_on(found);
  Racer& racer = **found;
  racer.has_left = !action.fields.at("present").get<bool>();
  const bool has_result = racer.run.time() || racer.has_given_up;
  if (state_ != State::kOver && !has_result) racer.is_absent = racer.has_left;
  racer.changed_at = action.seq;
  rank(action.seq);
  return {};
}

Result<void> Race::go(Roster& /*roster*/, const Action& action) {
  start_ = action.time.served;
  enter(State::kRunning, action.seq);
  return {};
}

Result<void> Race::start(Roster& /*roster*/, const Action& action) {
  if (!action.by.is_host) return not_host();
  if (const auto waiting = check_state(State::kWaiting, action); !waiting) return waiting;
  if (players_in_round() == 0) return fail("race.nobody", "no player has come yet");
  for (const Racer& racer : racers_)
    lead_ = std::max(lead_, racer.is_absent ? 0 : racer.head_start);
  start_ = action.time.served + kCountdown;
  enter(State::kCountdown, action.seq);
  return {};
}

Result<void> Race::end(Roster& /*roster*/, const Action& action) {
  if (!action.by.is_host) return not_host();
  const State under_way = state_ == State::kOver ? State::kRunning : state_;
  if (const auto fits = check_state(under_way, action); !fits) return fits;
  finish(action.seq);
  return {};
}

Result<void> Race::next(Roster& /*roster*/, const Action& action) {
  if (!action.by.is_host) return not_host();
  if (const auto over = check_state(State::kOver, action); !over) return over;
  if (const auto sound = set_board(action.fields); !sound) return sound;
  ++round_;
  lead_ = 0;
  for (Racer& racer : racers_) {
    racer = {racer.score, racer.head_start, racer.is_removed, racer.has_left, racer.has_left};
    racer.changed_at = action.seq;
  }
  enter(State::kWaiting, action.seq);
  return {};
}

Result<void> Race::set(Roster& roster, const Action& action) {
  if (!action.by.is_host) return not_host();
  hints_ = action.fields.value("hints", hints_);
  is_locked_ = action.fields.value("locked", is_locked_);
  typed_names_ = action.fields.value("typed_names", typed_names_);
  for (std::size_t seat = 0; seat < racers_.size() && !typed_names_; ++seat) {
    if (!std::exchange(roster.names[seat], "").empty()) racers_[seat].changed_at = action.seq;
  }
  changed_at_ = action.seq;
  return {};
}

Result<void> Race::remove(Roster& roster, const Action& action) {
  const auto racer = named_racer(action);
  if (!racer) return pass_on(racer);
  **racer = {.is_removed = true, .has_left = true, .is_absent = true, .changed_at = action.seq};
  roster.names[action.fields.at("player")].clear();
  rank(action.seq);
  return {};
}

Result<void> Race::grant_head_start(Roster& /*roster*/, const Action& action) {
  const auto racer = named_racer(action);
  if (!racer) return pass_on(racer);
  if (const auto waiting = check_state(State::kWaiting, action); !waiting) return waiting;
  (*racer)->head_start = action.fields.at("seconds");
  (*racer)->changed_at = action.seq;
  return {};
}

Result<void> Race::check_state(State wanted, const Action& action) const {
  if (action.fields.value("round", round_) != round_) {
    return fail("race.other_round", "this was meant for another round");
  }
  if (state_ == wanted) return {};
  if (state_ == State::kOver) return fail("race.over", "the race is over");
  if (wanted == State::kRunning) return fail("race.not_started", "the race has not started yet");
  return fail("race.under_way", "this round is not over yet");
}

Result<Race::Racer*> Race::own_racer(const Action& action) {
  if (const auto admitted = welcome(action.by); !admitted) return pass_on(admitted);
  if (!action.by.player) return fail("room.no_seat", "you have no seat in this room");
  return &racers_[*action.by.player];
}

Result<Race::Racer*> Race::named_racer(const Action& action) {
  if (!action.by.is_host) return not_host();
  const std::size_t seat = action.fields.at("player");
  if (seat >= racers_.size() || racers_[seat].is_removed) {
    return fail("race.no_such_player", "there is no player {player}", {{"player", seat}});
  }
  return &racers_[seat];
}

int Race::players_in_round() const {
  return static_cast<int>(std::ranges::count(racers_, false, &Racer::is_absent));
}

Result<void> Race::set_board(const Json& fields) {
  auto board = RaceBoard::of(game_, fields.at("setup").get<std::string>());
  if (!board) return pass_on(board);
  board_ = *std::move(board);
  setup_ = fields.at("setup");
  mode_ = fields.at("mode");
  return {};
}

void Race::enter(State state, std::int64_t seq) {
  state_ = state;
  changed_at_ = seq;
}

// A penalty can put a racer behind one who finishes later. The round ends with its last racer.
void Race::rank(std::int64_t seq) {
  std::vector<Racer*> solvers;
  for (Racer& racer : racers_) {
    if (racer.run.time()) solvers.push_back(&racer);
  }
  std::ranges::sort(solvers, {}, [](const Racer* racer) {
    return std::pair(racer->run.time(), racer->solved_at);
  });
  for (int place = 1; Racer* racer : solvers) {
    if (std::exchange(racer->place, place) != place) racer->changed_at = seq;
    ++place;
  }
  if (state_ == State::kRunning && std::ranges::none_of(racers_, &Racer::is_racing)) finish(seq);
}

// A point for solving the board, and one for each player left behind.
void Race::finish(std::int64_t seq) {
  const int players = players_in_round();
  for (Racer& racer : racers_) {
    if (!racer.place) continue;
    racer.score += players + 1 - *racer.place;
    racer.changed_at = seq;
  }
  enter(State::kOver, seq);
}

}  // namespace quadrille::server
