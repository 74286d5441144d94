#include "server/rooms/rooms.h"

#include "server/digest.h"
#include "server/rooms/codes.h"
#include "server/rooms/requests.h"
#include "server/store/searches.h"

namespace quadrille::server {
namespace {

using namespace std::chrono_literals;

constexpr auto kDeadlineCheck = 100ms;

Result<const Room*> open_as(const MatchKind& kind, Batch& batch, const std::string& id) {
  auto room = batch.open(id);
  if (room && &(*room)->kind() != &kind) return no_such_room();
  return room;
}

// Each person has ids of their own, so nobody can use up another's. The name that an action is
// stored under is looked up before the room is read. Of two seats both are tried; a crowd has too
// many.
std::string action_name(const MatchKind& kind, const std::string& key, Player player,
                        const std::string& id) {
  constexpr std::size_t kEnoughOfAKey = 12;
  return concat(kind.is_crowd ? key.substr(0, kEnoughOfAKey) : concat(player), ':', id);
}

void ignore_result(const Result<void>& /*logged*/) {}

}  // namespace

Rooms::Rooms(EventLoop& loop, Database& database, std::vector<const MatchKind*> kinds,
             std::chrono::seconds lifetime)
    : database_(database),
      kinds_(std::move(kinds)),
      ledger_(loop, database, kinds_,
              [this](const RoomChange& change) { audience_.hear_of(change); }),
      audience_(loop, database, ledger_) {
  database_.watch([this](const std::optional<RoomChange>& change) {
    change ? audience_.hear_of(*change) : audience_.look_again_everywhere();
  });
  const auto expire = [lifetime](Store& store) -> Result<void> {
    store.delete_some_rooms_untouched_for(lifetime / 1ms);
    return {};
  };
  const auto forget = [](Store& store) -> Result<void> {
    store.forget_dead_processes();
    Searches::forget_old(store);
    return {};
  };
  database_.repeat(500ms, expire, ignore_result);
  database_.repeat(1min, forget, ignore_result);
  watch_deadlines();
}

void Rooms::add_routes(Router& router) {
  using Route = Result<void> (Rooms::*)(const MatchKind&, const Request&, const Reply&);
  for (const MatchKind* kind : kinds_) {
    const auto add = [&](std::string_view method, std::string_view rest, Route route) {
      router.add(method, concat("/api/", kind->noun, 's', rest),
                 [this, kind, route](const Request& request, const Reply& reply) {
                   const auto taken = (this->*route)(*kind, request, reply);
                   if (!taken) reply(refusal(taken.error()));
                 });
    };
    add("POST", "", &Rooms::create);
    add("POST", "/*/join", &Rooms::join);
    add("POST", "/*/actions", &Rooms::act);
    add("GET", "/*", &Rooms::show);
    add("GET", "/*/events", &Rooms::stream);
  }
  add_code_route(router, ledger_);
}

Result<void> Rooms::create(const MatchKind& kind, const Request& request, const Reply& reply) {
  const auto key = read_key(request);
  if (!key) return pass_on(key);
  Fields fields = read_fields(request);
  if (const auto match = kind.create(fields, *key); !match) {
    reply(json_response(Status::kBadRequest, match.error()));
    return {};
  }
  const std::string id = random_id();
  const auto work = [&kind, id, key, fields](Batch& batch) {
    if (batch.stored(id) == nullptr) {
      Fields again = fields;
      const auto code = kind.is_crowd ? std::optional(new_code(batch.store())) : std::nullopt;
      batch.create(id, Room(kind, kind.create(again, *key).value(), code));
    }
    return batch.open(id)
        .and_then([&](const Room* room) { return room->welcome(*key); })
        .transform([&](const Json& json) { return api::with_details({{kind.noun, id}}, json); });
  };
  ledger_.run({id, {.wants_state = true}}, work, answering(reply, Status::kCreated));
  return {};
}

Result<void> Rooms::join(const MatchKind& kind, const Request& request, const Reply& reply) {
  const auto key = read_key(request);
  if (!key) return pass_on(key);
  const auto id = read_room_id(request);
  if (!id) return pass_on(id);
  Fields fields = read_fields(request);
  const auto name = fields.give(fields.player_name());
  if (!name) return pass_on(name);

  const auto work = [&kind, id = *id, key = *key, name = *name](Batch& batch) -> Result<Json> {
    const auto room = open_as(kind, batch, id);
    if (!room) return pass_on(room);
    if (const Role role = (*room)->roster().role_of(key); !role.player) {
      const auto seated =
          batch.act(id, {std::string(Action::kJoin), {{"key", key}, {"name", name}}, role});
      if (!seated) return pass_on(seated);
    }
    return (*room)->welcome(key);
  };
  ledger_.run({*id, {.locks = true, .wants_state = true}}, work, answering(reply));
  return {};
}

Result<void> Rooms::act(const MatchKind& kind, const Request& request, const Reply& reply) {
  const auto key = read_key(request);
  if (!key) return pass_on(key);
  const auto id = read_room_id(request);
  if (!id) return pass_on(id);
  Fields fields = read_fields(request);
  const std::string action_id = fields.id();
  Action wanted = kind.read_action(fields);
  if (const auto read = fields.check(); !read) return read;

  RoomQuery query{.locks = true, .wants_state = true};
  for (Player player = 0; player < (kind.is_crowd ? 1 : 2); ++player) {
    query.actions.push_back(action_name(kind, *key, player, action_id));
  }
  auto work = [&kind, id = *id, key = *key, action_id,
               wanted = std::move(wanted)](Batch& batch) -> Result<Json> {
    const auto room = open_as(kind, batch, id);
    if (!room) return pass_on(room);
    Action action = wanted;
    action.by = (*room)->roster().role_of(key);
    if (!action.by.player && !action.by.is_host) {
      return fail("room.no_seat", "you have no seat in this room");
    }
    const std::string name = action_name(kind, key, action.by.player.value_or(0), action_id);
    if (const auto seq = batch.seq_of(id, name)) return Json{{"seq", *seq}};
    batch.settle(id);
    return batch.act(id, std::move(action), name).transform([](std::int64_t seq) {
      return Json{{"seq", seq}};
    });
  };
  ledger_.run({*id, std::move(query)}, std::move(work), answering(reply));
  return {};
}

Result<void> Rooms::show(const MatchKind& kind, const Request& request, const Reply& reply) {
  const auto id = read_room_id(request);
  if (!id) return pass_on(id);
  const auto work = [&kind, id = *id, key = read_key(request).value_or("")](Batch& batch) {
    return open_as(kind, batch, id).transform([&](const Room* room) {
      return room->summary(key, batch.now_in(id));
    });
  };
  ledger_.run({*id, {.wants_state = true}}, work, answering(reply));
  return {};
}

Result<void> Rooms::stream(const MatchKind& kind, const Request& request, const Reply& reply) {
  const auto id = read_room_id(request);
  if (!id) return pass_on(id);
  const auto seq = read_last_event_id(request);
  if (!seq) return pass_on(seq);
  const std::string key = read_key(request).value_or("");  // Anyone else is a spectator.

  using Admit = std::function<void(std::shared_ptr<Stream>)>;
  const auto work = [this, &kind, id = *id, seq = *seq, key](Batch& batch) {
    return open_as(kind, batch, id).transform([&](const Room* room) -> Admit {
      return std::bind_front(&Audience::admit, &audience_, std::cref(kind), id,
                             room->roster().role_of(key), std::min(seq, room->seq()));
    });
  };
  ledger_.run({*id, {.wants_state = true}}, work, [reply](const Result<Admit>& admit) {
    if (!admit) return reply(refusal(admit.error()));
    reply({.headers = {{"Content-Type", "text/event-stream"},
                       {"Cache-Control", "no-store"},
                       {"X-Accel-Buffering", "no"}},
           .open_stream = *admit});
  });
  return {};
}

// Deadlines are rows, so any process may be the one to notice.
void Rooms::watch_deadlines() {
  using Ids = Result<std::vector<std::string>>;
  const auto settle = [this](const Ids& ids) {
    if (!ids) return;
    for (const std::string& id : *ids) {
      const auto work = [id](Batch& batch) {
        return batch.open(id).transform([&](const Room* /*room*/) { batch.settle(id); });
      };
      ledger_.run({id, {.locks = true, .wants_state = true}}, work, ignore_result);
    }
    // The served clock has stood still, or the system's has jumped.
    const Millis offset = database_.now().offset;
    if (std::exchange(offset_, offset) != offset) audience_.look_again_everywhere();
  };
  database_.repeat(
      kDeadlineCheck, [](Store& store) -> Ids { return store.rooms_past_deadline(); }, settle);
}

}  // namespace quadrille::server
