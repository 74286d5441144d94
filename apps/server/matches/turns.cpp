#include "server/matches/turns.h"

#include <algorithm>

namespace quadrille::server {
namespace {

constexpr int kMostOffersAMove = 3;

Player opponent_of(Player player) { return 1 - player; }

Json after_field(Fields& request) {
  if (!request.has("after")) return Json::object();
  return {{"after", request.count("after")}};
}

Json move_fields(Fields& request) {
  return api::with_details(after_field(request),
                           {{"move", request.text("move")}, {"ply", request.count("ply")}});
}

// The last event that the player had seen.
std::int64_t seen_by(const Action& action) { return action.fields.value("after", action.seq - 1); }

}  // namespace

std::span<const ActionType<Turns>> Turns::action_types() {
  static constexpr auto kTypes = std::to_array<ActionType<Turns>>({
      {"move", &Turns::move, move_fields},
      {"resign", &Turns::resign, after_field},
      {"draw", &Turns::offer, after_field},
      {"takeback", &Turns::offer, after_field},
      {"rematch", &Turns::offer, after_field},
      {"accept", &Turns::answer, after_field},
      {"decline", &Turns::answer, after_field},
      {"name", &Turns::rename, name_field},
      {Action::kJoin, &Turns::join},
      {Action::kTime, &Turns::drop_flag},
  });
  return kTypes;
}

Turns::Turns(std::string setup, Player first, std::optional<GameClock> clock)
    : setup_(std::move(setup)), first_(first), turn_(first), clock_(clock) {}

Action Turns::read_action(Fields& request) { return read_action_of(action_types(), request); }

Result<void> Turns::apply(Roster& roster, const Action& action) {
  return (this->*action_type(action_types(), action.type).apply)(roster, action);
}

std::optional<Millis> Turns::deadline() const {
  if (!clock_ || !clock_->since) return std::nullopt;
  return *clock_->since + clock_->left[turn_];
}

Result<void> Turns::join(Roster& roster, const Action& action) {
  if (roster.keys.size() == 2) return fail("room.full", "both seats are taken; you may watch");
  roster.seat(action.fields.at("key"), action.fields.at("name"));
  return {};
}

Result<void> Turns::rename(Roster& roster, const Action& action) {
  roster.names[*action.by.player] = action.fields.at("name");
  return {};
}

Result<void> Turns::move(Roster& roster, const Action& action) {
  if (const auto playing = check_playing(roster, action); !playing) return playing;
  const Player player = *action.by.player;
  if (player != turn_) return fail("room.not_your_turn", "it is your opponent's turn");
  const omok::State before = position();
  if (const std::int64_t ply = action.fields.at("ply"); ply != std::ssize(before.moves)) {
    return fail("room.wrong_ply", "the board has {stones} stones, not {ply}",
                {{"stones", before.moves.size()}, {"ply", ply}});
  }
  const auto parsed = omok::Game::parse_move(before, action.fields.at("move").get<std::string>());
  if (!parsed) return pass_on(parsed);
  const auto after = omok::Game::apply(before, *parsed);
  if (!after) return pass_on(after);

  moves_.push_back(omok::Game::format_move(before, *parsed));
  offers_made_ = {};
  // A draw may be offered along with one's own move. Any other offer lapses.
  if (offer_ && (offer_->type != "draw" || offer_->by != player)) offer_.reset();
  if (deadline()) clock_->left[player] += clock_->increment;
  give_turn(*after, action.time.served);

  if (const Outcome outcome = omok::Game::outcome(*after); outcome.reason) {
    const auto winner = outcome.winner.transform([&](Seat seat) { return player_in(seat); });
    end_game(winner, *outcome.reason, action.time.served);
  }
  return {};
}

Result<void> Turns::resign(Roster& roster, const Action& action) {
  if (const auto playing = check_playing(roster, action); !playing) return playing;
  end_game(opponent_of(*action.by.player), "resignation", action.time.served);
  return {};
}

Result<void> Turns::offer(Roster& roster, const Action& action) {
  const Player player = *action.by.player;
  const bool is_rematch = action.type == "rematch";
  if (const auto fits = is_rematch ? check_board(roster, action) : check_playing(roster, action);
      !fits) {
    return fits;
  }
  if (is_rematch && !game_end_) return fail("room.not_over", "the game is not over");
  // Two who ask for a draw or a rematch at once agree. Two takebacks are two different wishes.
  if (offer_ && offer_->by != player && offer_->type == action.type && action.type != "takeback") {
    accept_offer(action);
    return {};
  }
  if (offer_) return fail("room.offer_pending", "an offer is still waiting for its answer");
  if (action.type == "takeback" && !std::ranges::contains(movers(), player)) {
    return fail("room.nothing_to_take_back", "you have no move to take back");
  }
  if (offers_made_[player] == kMostOffersAMove) {
    return fail("room.too_many_offers", "at most {most} offers may be made between two moves",
                {{"most", kMostOffersAMove}});
  }
  ++offers_made_[player];
  offer_ = {action.type, player, action.seq};
  return {};
}

Result<void> Turns::answer(Roster& roster, const Action& action) {
  if (const auto fits = check_board(roster, action); !fits) return fits;
  if (!offer_ || offer_->by == action.by.player || seen_by(action) < offer_->seq) {
    return fail("room.no_offer", "there is no such offer to answer");
  }
  action.type == "accept" ? accept_offer(action) : offer_.reset();
  return {};
}

Result<void> Turns::drop_flag(Roster& /*roster*/, const Action& /*action*/) {
  end_game(opponent_of(turn_), "time", deadline().value());
  return {};
}

Result<void> Turns::check_board(const Roster& roster, const Action& action) const {
  if (roster.keys.size() < 2) return fail("room.waiting", "the second player has not come yet");
  if (seen_by(action) < rewound_at_ || seen_by(action) >= action.seq) {
    return fail("room.stale", "this was meant for a board that has since changed");
  }
  return {};
}

Result<void> Turns::check_playing(const Roster& roster, const Action& action) const {
  const auto fits = check_board(roster, action);
  return fits && game_end_ ? game_over() : fits;
}

void Turns::accept_offer(const Action& action) {
  const Offer accepted = *std::exchange(offer_, std::nullopt);
  if (accepted.type == "draw") return end_game(std::nullopt, "agreement", action.time.served);
  if (accepted.type == "takeback") {
    const std::vector<Player> players = movers();
    moves_.resize(std::ranges::find_last(players, accepted.by).begin() - players.begin());
    give_turn(position(), action.time.served);
  } else {
    ++game_;
    first_ = turn_ = opponent_of(first_);
    moves_.clear();
    game_end_.reset();
    if (clock_) clock_->left.fill(clock_->initial);
  }
  offers_made_ = {};
  rewound_at_ = action.seq;
}

void Turns::stop_clock(Millis time) {
  if (!deadline()) return;
  clock_->left[turn_] -= time - *std::exchange(clock_->since, std::nullopt);
}

// Time runs only once both have moved, so nobody loses while waiting for a friend to arrive.
void Turns::give_turn(const omok::State& position, Millis time) {
  stop_clock(time);
  turn_ = actor_of(position);
  if (clock_ && std::ranges::contains(movers(), opponent_of(first_))) clock_->since = time;
}

void Turns::end_game(std::optional<Player> winner, std::string reason, Millis time) {
  stop_clock(time);
  offer_.reset();
  offers_made_ = {};
  game_end_ = {std::string(winner ? name_of(color_of(*winner)) : "draw"), std::move(reason),
               winner};
  for (const Player player : {0, 1}) score_[player] += winner ? *winner == player : 0.5;
}

omok::State Turns::start() const { return omok::Game::start(omok::parse_setup(setup_).value()); }

omok::State Turns::position() const { return replay<omok::Game>(start(), moves_).value(); }

Player Turns::player_in(Seat seat) const {
  return seat == Seat::kFirst ? first_ : opponent_of(first_);
}

// A finished game has no turn, but a room always names one.
Player Turns::actor_of(const omok::State& position) const {
  return player_in(position.opening.actor(position.to_move));
}

// Who made each move. In an opening they do not simply alternate.
std::vector<Player> Turns::movers() const {
  std::vector<Player> players;
  const auto note_mover = [&](const omok::State& before, const omok::Move& /*move*/) {
    players.push_back(actor_of(before));
  };
  std::ignore = replay<omok::Game>(start(), moves_, note_mover).value();
  return players;
}

omok::Color Turns::color_of(Player player) const {
  const Seat black = position().opening.holder(omok::Color::kBlack).value_or(Seat::kFirst);
  return player_in(black) == player ? omok::Color::kBlack : omok::Color::kWhite;
}

}  // namespace quadrille::server
