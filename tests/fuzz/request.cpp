// What the server itself reads of a request, once the HTTP library has cut it up: the target, the
// headers' values and the JSON body. The input is a target, headers, a blank line and a body.

#include <algorithm>

#include "core/text.h"
#include "fuzz/fuzzer.h"
#include "server/address.h"
#include "server/http/negotiation.h"
#include "server/http/wire.h"
#include "server/rooms/requests.h"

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

void try_body(const Request& request) {
  if (const auto room = read_new_room(request)) {
    require(omok::parse_setup(room->setup).has_value(), "a new room has a legal setup");
  }
  if (const auto named = read_action(request)) {
    require(!named->id.empty() && named->action.ply >= 0, "an action has an id and a ply");
  }
  require(!read_name(request).value_or("").contains('\n'), "a name is one line");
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
