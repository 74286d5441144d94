#include "server/rooms/rooms.h"

#include <map>

#include "server/digest.h"
#include "server/rooms/room_json.h"

namespace quadrille::server {
namespace {

using namespace std::chrono_literals;
using ledger::Receipt;

constexpr auto kClockCheck = 200ms;
constexpr auto kLease = 15s;

Status status_of(const Error& error) {
  static const std::map<std::string_view, Status> special{
      {"room.no_secret", Status::kUnauthorized}, {"room.no_seat", Status::kForbidden},
      {"room.not_found", Status::kNotFound},     {kStoreUnavailable, Status::kUnavailable},
      {"omok.bad_point", Status::kBadRequest},   {"omok.off_board", Status::kBadRequest},
      {"omok.unknown_rule", Status::kBadRequest}};
  if (const auto found = special.find(error.code); found != special.end()) return found->second;
  const bool is_malformed = error.code.starts_with("request.") || error.code.starts_with("json.");
  return is_malformed ? Status::kBadRequest : Status::kConflict;
}

Response json_response(Status status, const Json& json) {
  return uncached(status, "application/json", api::to_line(json));
}

Response refusal(const Error& error) {
  Response response = json_response(status_of(error), error);
  if (response.status == Status::kUnauthorized)
    response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
}

}  // namespace

Rooms::Rooms(EventLoop& loop, Database& database, std::chrono::seconds lifetime)
    : loop_(loop), database_(database), audience_(loop, database) {
  database_.watch([this](const std::optional<std::string>& room) {
    room ? audience_.look_again(*room) : audience_.look_again_everywhere();
  });
  repeat(kLease / 3, [](Store& store) { store.renew_lease(kLease / 1ms); });
  repeat(500ms, [lifetime](Store& store) {
    store.delete_some_rooms_untouched_since(now() - lifetime / 1ms);
  });
  watch_clocks();
}

void Rooms::add_routes(Router& router) {
  using Route = Result<void> (Rooms::*)(const Request&, const Reply&);
  const auto add = [&](std::string_view method, std::string_view pattern, Route route) {
    router.add(method, pattern, [this, route](const Request& request, const Reply& reply) {
      if (const auto taken = (this->*route)(request, reply); !taken) reply(refusal(taken.error()));
    });
  };
  add("POST", "/api/rooms", &Rooms::create);
  add("POST", "/api/rooms/*/join", &Rooms::join);
  add("POST", "/api/rooms/*/actions", &Rooms::act);
  add("GET", "/api/rooms/*", &Rooms::show);
  add("GET", "/api/rooms/*/events", &Rooms::stream);
}

Result<void> Rooms::create(const Request& request, const Reply& reply) {
  const auto key = read_key(request);
  if (!key) return pass_on(key);
  auto room = read_new_room(request);
  if (!room) return pass_on(room);
  room->keys[kHost] = *key;
  const std::string id = random_id();
  change(
      id, [id, room](Store& store) { return ledger::create(store, id, *room); }, reply,
      [id](const Receipt& receipt) {
        return json_response(Status::kCreated, {{"room", id}, {"color", name_of(receipt.color)}});
      });
  return {};
}

Result<void> Rooms::join(const Request& request, const Reply& reply) {
  const auto key = read_key(request);
  if (!key) return pass_on(key);
  const auto id = read_room_id(request);
  if (!id) return pass_on(id);
  const auto name = read_name(request);
  if (!name) return pass_on(name);
  change(
      *id, [=](Store& store) { return ledger::join(store, *id, *key, *name); }, reply,
      [](const Receipt& receipt) {
        return json_response(Status::kOk, {{"color", name_of(receipt.color)}});
      });
  return {};
}

Result<void> Rooms::act(const Request& request, const Reply& reply) {
  const auto key = read_key(request);
  if (!key) return pass_on(key);
  const auto id = read_room_id(request);
  if (!id) return pass_on(id);
  const auto action = read_action(request);
  if (!action) return pass_on(action);
  change(
      *id, [=](Store& store) { return ledger::act(store, *id, *key, *action); }, reply,
      [](const Receipt& receipt) { return json_response(Status::kOk, {{"seq", *receipt.seq}}); });
  return {};
}

Result<void> Rooms::show(const Request& request, const Reply& reply) {
  const auto id = read_room_id(request);
  if (!id) return pass_on(id);
  database_.run(
      [id](Store& store) { return ledger::load(store, *id); },
      [reply](const Result<Room>& room) {
        reply(room ? json_response(Status::kOk, summary_of(*room)) : refusal(room.error()));
      });
  return {};
}

Result<void> Rooms::stream(const Request& request, const Reply& reply) {
  const auto id = read_room_id(request);
  if (!id) return pass_on(id);
  const auto seq = read_last_event_id(request);
  if (!seq) return pass_on(seq);
  const std::string key = read_key(request).value_or("");  // Anyone else is a spectator.
  const auto open = [this, id, seq, key, reply](const Result<Room>& room) {
    if (!room) return reply(refusal(room.error()));
    const auto admit = [this, id, from = std::min(*seq, room->seq),
                        player = room->player_with(key)](const std::shared_ptr<Stream>& opened) {
      audience_.admit(*id, player, from, opened);
    };
    reply({.headers = {{"Content-Type", "text/event-stream"},
                       {"Cache-Control", "no-store"},
                       {"X-Accel-Buffering", "no"}},
           .open_stream = admit});
  };
  database_.run([id](Store& store) { return ledger::load(store, *id); }, open);
  return {};
}

// Nobody hears of a change before it is committed.
void Rooms::change(const std::string& id, Change work, const Reply& reply,
                   std::function<Response(const Receipt&)> respond) {
  database_.run(std::move(work), [this, id, reply,
                                  respond = std::move(respond)](const Result<Receipt>& receipt) {
    if (!receipt) return reply(refusal(receipt.error()));
    events_stored_ += std::ssize(receipt->events);
    // With nothing new this was a retry, whose first try may have ended before it could publish.
    receipt->events.empty() ? audience_.look_again(id) : audience_.publish(id, receipt->events);
    reply(receipt->seq ? respond(*receipt) : refusal(receipt->seq.error()));
  });
}

// Deadlines are rows, so any process may be the one to notice.
void Rooms::watch_clocks() {
  using Ids = Result<std::vector<std::string>>;
  const auto settle = [this](const Ids& ids) {
    for (const std::string& id : ids.value_or(std::vector<std::string>())) {
      change(
          id, [id](Store& store) { return ledger::check_clock(store, id); },
          [](const Response& /*unasked*/) {},
          [](const Receipt& /*unasked*/) { return Response(); });
    }
    loop_.post([this] { watch_clocks(); }, kClockCheck);
  };
  database_.run([](Store& store) -> Ids { return store.rooms_past_deadline(); }, settle);
}

void Rooms::repeat(std::chrono::milliseconds pause, const std::function<void(Store&)>& chore) {
  const auto work = [chore](Store& store) -> Result<void> {
    chore(store);
    return {};
  };
  database_.run(work, [this, pause, chore](const Result<void>& /*logged*/) {
    loop_.post([this, pause, chore] { repeat(pause, chore); }, pause);
  });
}

}  // namespace quadrille::server
