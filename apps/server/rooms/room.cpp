#include "server/rooms/room.h"

#include <algorithm>

namespace quadrille::server {
namespace {

using omok::Color;
using OmokGame = omok::Game;

constexpr int kMostOffersAMove = 3;
constexpr std::int64_t kMostEvents = 20'000;

Player player_in(const Room& room, Seat seat) {
  return seat == Seat::kFirst ? room.first : other(room.first);
}

// A finished game has no turn, but a room always names one.
Player actor_of(const Room& room, const omok::State& position) {
  return player_in(room, position.opening.actor(position.to_move));
}

omok::State start_of(const Room& room) {
  return OmokGame::start(OmokGame::parse_setup(room.setup).value());
}

// Who made each move. In Swap2 they do not simply alternate.
std::vector<Player> movers_of(const Room& room) {
  std::vector<Player> movers;
  const auto note_mover = [&](const omok::State& before, const omok::Move& /*move*/) {
    movers.push_back(actor_of(room, before));
  };
  std::ignore = replay<OmokGame>(start_of(room), room.moves, note_mover).value();
  return movers;
}

void stop_clock(Room& room, Millis time) {
  if (!room.clock || !room.clock->since) return;
  room.clock->left[room.turn] -= std::max<Millis>(0, time - *room.clock->since);
  room.clock->since.reset();
}

// Time runs only once both have moved, so nobody loses while waiting for a friend to arrive.
void give_turn(Room& room, const omok::State& position, Millis time) {
  stop_clock(room, time);
  room.turn = actor_of(room, position);
  if (!room.clock) return;
  if (std::ranges::contains(movers_of(room), other(room.first))) room.clock->since = time;
}

void end_game(Room& room, std::optional<Player> winner, std::string reason, Millis time) {
  stop_clock(room, time);
  room.offer.reset();
  room.offers_made = {};
  const std::string_view result = winner ? name_of(room.color_of(*winner)) : "draw";
  room.game_end = {std::string(result), std::move(reason), winner};
  for (const Player player : {kHost, kGuest})
    room.score[player] += winner ? *winner == player : 0.5;
}

Result<void> move(Room& room, Player player, const Action& action, Millis time) {
  if (player != room.turn) return fail("room.not_your_turn", "it is your opponent's turn");
  const omok::State before = room.position();
  if (action.ply != std::ssize(before.moves)) {
    return fail("room.wrong_ply", "the board has {stones} stones, not {ply}",
                {{"stones", before.moves.size()}, {"ply", action.ply}});
  }
  const auto parsed = OmokGame::parse_move(before, action.move);
  if (!parsed) return pass_on(parsed);
  const auto after = OmokGame::apply(before, *parsed);
  if (!after) return pass_on(after);

  room.moves.push_back(OmokGame::format_move(before, *parsed));
  room.offers_made = {};
  // A draw may be offered along with one's own move. Any other offer lapses.
  if (room.offer && (room.offer->type != "draw" || room.offer->by != player)) room.offer.reset();
  if (room.deadline()) room.clock->left[player] += room.clock->increment;
  give_turn(room, *after, time);

  if (const Outcome outcome = OmokGame::outcome(*after); outcome.reason) {
    const auto winner = outcome.winner.transform([&](Seat seat) { return player_in(room, seat); });
    end_game(room, winner, *outcome.reason, time);
  }
  return {};
}

void take_back(Room& room, Player asker, Millis time) {
  const std::vector<Player> movers = movers_of(room);
  room.moves.resize(std::ranges::find_last(movers, asker).begin() - movers.begin());
  give_turn(room, room.position(), time);
}

void begin_rematch(Room& room) {
  ++room.game;
  room.first = room.turn = other(room.first);
  room.moves.clear();
  room.game_end.reset();
  if (room.clock) room.clock->left.fill(room.clock->initial);
}

Result<void> answer_offer(Room& room, Player player, const Action& action, Millis time) {
  if (!room.offer || room.offer->by == player ||
      action.after.value_or(room.seq) < room.offer->seq) {
    return fail("room.no_offer", "there is no such offer to answer");
  }
  const Offer offer = *std::exchange(room.offer, std::nullopt);
  if (action.type == "decline") return {};
  if (offer.type == "draw") {
    end_game(room, std::nullopt, "agreement", time);
    return {};
  }
  offer.type == "rematch" ? begin_rematch(room) : take_back(room, offer.by, time);
  room.offers_made = {};
  room.rewound_at = room.seq + 1;
  return {};
}

Result<void> make_offer(Room& room, Player player, const std::string& type, Millis time) {
  // Two who ask for a draw or a rematch at once agree. Two takebacks are two different wishes.
  if (room.offer && room.offer->by != player && room.offer->type == type && type != "takeback") {
    return answer_offer(room, player, {.type = "accept"}, time);
  }
  if (room.offer) return fail("room.offer_pending", "an offer is still waiting for its answer");
  if (type == "takeback" && !std::ranges::contains(movers_of(room), player)) {
    return fail("room.nothing_to_take_back", "you have no move to take back");
  }
  if (++room.offers_made[player] > kMostOffersAMove) {
    return fail("room.too_many_offers", "at most {most} offers may be made between two moves",
                {{"most", kMostOffersAMove}});
  }
  room.offer = {type, player, room.seq + 1};
  return {};
}

Result<void> carry_out(Room& room, Player player, const Action& action, Millis time) {
  if (action.type == "name") {
    room.names[player] = action.name;
    return {};
  }
  if (!room.is_full()) return fail("room.waiting", "the second player has not come yet");
  if (action.after && (*action.after < room.rewound_at || *action.after > room.seq)) {
    return fail("room.stale", "this was meant for a board that has since changed");
  }
  if (action.type == "accept" || action.type == "decline") {
    return answer_offer(room, player, action, time);
  }
  if (action.type == "rematch" && !room.game_end)
    return fail("room.not_over", "the game is not over");
  if (action.type != "rematch" && room.game_end) return game_over();
  if (action.type == "move") return move(room, player, action, time);
  if (action.type != "resign") return make_offer(room, player, action.type, time);
  end_game(room, other(player), "resignation", time);
  return {};
}

}  // namespace

std::optional<Player> Room::player_with(const std::string& key) const {
  for (const Player player : {kHost, kGuest}) {
    if (!key.empty() && keys[player] == key) return player;
  }
  return std::nullopt;
}

std::optional<Millis> Room::deadline() const {
  if (!clock || !clock->since) return std::nullopt;
  return *clock->since + clock->left[turn];
}

omok::State Room::position() const { return replay<OmokGame>(start_of(*this), moves).value(); }

Color Room::color_of(Player player) const {
  const Seat black = position().opening.holder(Color::kBlack).value_or(Seat::kFirst);
  return player_in(*this, black) == player ? Color::kBlack : Color::kWhite;
}

Result<Room> act(Room room, Player player, const Action& action, Millis time) {
  if (room.seq >= kMostEvents) {
    return fail("room.worn_out", "a room holds at most {most} events; open a new one",
                {{"most", kMostEvents}});
  }
  if (const auto done = carry_out(room, player, action, time); !done) return pass_on(done);
  return room;
}

Room drop_flag(Room room) {
  end_game(room, other(room.turn), "time", room.deadline().value());
  return room;
}

}  // namespace quadrille::server
