#include "server/rooms/requests.h"

#include <algorithm>
#include <map>

#include "server/digest.h"
#include "server/rooms/room.h"
#include "server/store/database.h"

namespace quadrille::server {
namespace {

constexpr std::size_t kLongestRoomId = 128;
constexpr std::size_t kShortestSecret = 32;
constexpr std::size_t kLongestSecret = 128;

bool is_url_safe(std::string_view text) {
  return std::ranges::all_of(text, [](char c) {
    return is_letter(c) || is_digit(c) || std::string_view("-._~").contains(c);
  });
}

Status status_of(const Error& error) {
  static const std::map<std::string_view, Status> special{
      {"room.no_secret", Status::kUnauthorized}, {"room.no_seat", Status::kForbidden},
      {"room.not_host", Status::kForbidden},     {"room.removed", Status::kForbidden},
      {"room.not_found", Status::kNotFound},     {"room.no_such_code", Status::kNotFound},
      {"room.damaged", Status::kInternalError},  {kStoreUnavailable, Status::kUnavailable},
      {"omok.bad_point", Status::kBadRequest},   {"omok.off_board", Status::kBadRequest}};
  if (const auto found = special.find(error.code); found != special.end()) return found->second;
  const bool is_malformed = error.code.starts_with("request.") || error.code.starts_with("json.");
  return is_malformed ? Status::kBadRequest : Status::kConflict;
}

}  // namespace

Result<std::string> read_key(const Request& request) {
  const std::string header = request.header("authorization").value_or("");
  const auto parts = words(header);
  if (parts.size() != 2 || to_lower(parts[0]) != "bearer" || parts[1].size() < kShortestSecret ||
      parts[1].size() > kLongestSecret || !is_url_safe(parts[1])) {
    return fail(
        "room.no_secret",
        "send \"Authorization: Bearer\" with a secret of {least} to {most} URL-safe characters",
        {{"least", kShortestSecret}, {"most", kLongestSecret}});
  }
  return sha256_base64(parts[1]);
}

Result<std::string> read_room_id(const Request& request) {
  std::string id = path_segments(request.path).value().at(2);
  if (id.size() > kLongestRoomId || !is_url_safe(id)) return no_such_room();
  return id;
}

Fields read_fields(const Request& request) {
  return Fields(parse_json(trim(request.body).empty() ? "{}" : request.body));
}

Result<std::int64_t> read_last_event_id(const Request& request) {
  const std::string header = request.header("last-event-id").value_or("");
  const auto seq = header.empty() ? 0 : parse_int(header);
  if (!seq || *seq < 0) return fail("request.bad_event_id", "Last-Event-ID must be an event's seq");
  return *seq;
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

std::function<void(const Result<Json>&)> answering(Reply reply, Status status) {
  return [reply = std::move(reply), status](const Result<Json>& json) {
    reply(json ? json_response(status, *json) : refusal(json.error()));
  };
}

}  // namespace quadrille::server
