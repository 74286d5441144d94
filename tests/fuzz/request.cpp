// What the server itself reads of a request, once the HTTP library has cut it up: the target, the
// headers' values and the JSON body. The input is a target, headers, a blank line and a body.
// A body that makes a room may list `actions` to be tried in it.

#include <algorithm>

#include "core/text.h"
#include "fuzz/fuzzer.h"
#include "server/address.h"
#include "server/http/negotiation.h"
#include "server/http/wire.h"
#include "server/matches/kinds.h"
#include "server/rooms/requests.h"
#include "server/rooms/room.h"

namespace quadrille::fuzz {
namespace {

using namespace server;

Request request_of(std::string_view input) {
  const std::size_t head_end = std::min(input.find("\n\n"), input.size());
  const auto lines = split(input.substr(0, head_end), '\n');
  Request request{.body = std::string(input.substr(head_end))};
  std::tie(request.path, request.query) = split_target(lines.front());
  for (const std::string_view line : std::span(lines).subspan(1)) {
    const std::size_t colon = line.find(':');
    request.headers.emplace_back(line.substr(0, colon), trim(line.substr(colon + 1)));
  }
  return request;
}

void try_headers(const Request& request) {
  const auto header = [&](std::string_view name) { return request.header(name).value_or(""); };
  const double weight = weight_of("gzip", header("accept-encoding"));
  require(weight >= 0 && weight <= 1, "a weight is from 0 to 1");
  require(!names_etag(header("if-none-match"), "a b") || header("if-none-match").contains('*'),
          "only * names a tag with a space");
  require(read_last_event_id(request).value_or(0) >= 0, "a stream begins at an event");
  require(!read_key(request).value_or("refused").empty(), "no secret has a free seat's key");
  const std::string client = header("x-forwarded-for");
  require(subscriber_of(client).empty() == client.empty(), "every address counts as someone's");
}

// The host and a guest act in turn, four seconds apart.
void try_actions(Room& room, const Json& requests, RoomUpdate& update) {
  const Json guest = {{"key", "guest"}, {"name", ""}};
  std::ignore = room.act({std::string(Action::kJoin), guest}, {}, update);
  Instant time;
  for (bool is_hosts = false; const Json& request : requests) {
    time.served += 4000;
    if (room.match().deadline().value_or(time.served) < time.served) {
      std::ignore = room.act({.type = std::string(Action::kTime), .time = time}, {}, update);
    }
    Fields fields{Result<Json>(request)};
    Action action = room.kind().read_action(fields);
    is_hosts = !is_hosts;
    action.by = room.roster().role_of(is_hosts ? "host" : "guest");
    action.time = time;
    const Json before = room.summary("host", {});
    if (fields.check() && !room.act(action, {}, update)) {
      require(room.summary("host", {}) == before, "a refusal changes nothing");
    }
  }
}

void try_body(const Request& request) {
  for (const MatchKind* kind : {&kTurns, &kRace}) {
    Fields settings = read_fields(request);
    auto made = kind->create(settings, "host");
    if (!made) continue;
    Room room(*kind, *std::move(made), std::nullopt);
    RoomUpdate update;
    std::ignore = room.act({std::string(Action::kCreate)}, {}, update);
    try_actions(room, settings.at("actions"), update);

    Room restored(*kind, update.state);
    for (const NewEvent& stored : update.events) restored.replay(stored.event);
    require(restored.summary("host", {}) == room.summary("host", {}),
            "a stored room comes back whole");
  }
  require(!read_fields(request).player_name().contains('\n'), "a name is one line");
}

}  // namespace

void try_input(std::string_view input) {
  const Request request = request_of(input);
  if (const auto segments = path_segments(request.path); segments && segments->size() > 2) {
    require(!read_room_id(request).value_or("").contains('/'), "a room's id is one segment");
  }
  try_headers(request);
  try_body(request);
}

}  // namespace quadrille::fuzz
