#include "server/rooms/ledger.h"

#include "core/text.h"
#include "server/rooms/room_json.h"

namespace quadrille::server::ledger {
namespace {

struct Change {
  Room room;
  std::string_view type;
  std::optional<Player> player;
  std::optional<std::string> action_key;
};

// None if another writer came first, or this action has been stored before.
std::optional<Receipt> record(Store& store, const std::string& id, Change change) {
  Room& room = change.room;
  ++room.seq;
  Json body = {{"type", change.type}, {"player", change.player}, {"at", now()}};
  if (change.type == "move") body["move"] = room.moves.back();
  body.update(status_of(room));
  const StoredEvent event{room.seq, api::to_line(body)};
  if (!store.append({id, write_room(room), room.deadline()}, event, change.action_key))
    return std::nullopt;
  return Receipt{.seq = event.seq, .events = {event}};
}

bool has_flag_fallen(const Room& room, Millis time) {
  return room.deadline() && *room.deadline() <= time;
}

std::optional<Receipt> record_flag_fall(Store& store, const std::string& id, const Room& room) {
  auto receipt = record(store, id, {drop_flag(room), "time", room.turn});
  if (receipt) receipt->seq = game_over();
  return receipt;
}

}  // namespace

Result<Room> load(Store& store, const std::string& id) {
  const auto state = store.state_of(id);
  if (!state) return no_such_room();
  return read_room(*state);
}

Result<Receipt> create(Store& store, const std::string& id, const Room& room) {
  Receipt receipt =
      store.state_of(id) ? Receipt{.seq = 1} : record(store, id, {room, "create", kHost}).value();
  receipt.color = room.color_of(kHost);
  return receipt;
}

Result<Receipt> join(Store& store, const std::string& id, const std::string& key,
                     const std::string& name) {
  while (true) {
    auto room = load(store, id);
    if (!room) return pass_on(room);
    if (const auto seated = room->player_with(key)) {
      return Receipt{.seq = room->seq, .color = room->color_of(*seated)};
    }
    if (room->is_full()) return fail("room.full", "both seats are taken; you may watch");
    room->keys[kGuest] = key;
    room->names[kGuest] = name;
    if (auto receipt = record(store, id, {*room, "join", kGuest})) {
      receipt->color = room->color_of(kGuest);
      return *receipt;
    }
  }
}

Result<Receipt> act(Store& store, const std::string& id, const std::string& key,
                    const NamedAction& request) {
  while (true) {
    const auto room = load(store, id);
    if (!room) return pass_on(room);
    const auto player = room->player_with(key);
    if (!player) return fail("room.no_seat", "you have no seat in this room");
    // Each player has ids of their own, so neither can use up the other's.
    const std::string action_key = concat(*player, ':', request.id);
    const Millis time = now();
    const bool is_too_late = has_flag_fallen(*room, time);
    const Result<Room> next =
        is_too_late ? game_over() : server::act(*room, *player, request.action, time);
    if (next) {
      if (auto receipt = record(store, id, {*next, request.action.type, player, action_key}))
        return *receipt;
    }
    // A retry is refused by the rules or by the store, so only now is it worth asking about.
    if (const auto seq = store.seq_of(id, action_key)) return Receipt{.seq = *seq};
    if (is_too_late) {
      if (auto receipt = record_flag_fall(store, id, *room)) return *receipt;
    } else if (!next) {
      return pass_on(next);
    }
  }
}

// If another writer comes first, it has seen the same clock.
Result<Receipt> check_clock(Store& store, const std::string& id) {
  const auto room = load(store, id);
  if (!room) return pass_on(room);
  if (!has_flag_fallen(*room, now())) return Receipt{};
  return record_flag_fall(store, id, *room).value_or(Receipt{});
}

}  // namespace quadrille::server::ledger
