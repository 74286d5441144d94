#include "server/http/gate.h"

#include <algorithm>

#include "core/text.h"
#include "server/address.h"

namespace quadrille::server {
namespace {

using namespace std::chrono_literals;

constexpr int kRoomsAtOnce = 300;
constexpr int kRoomsAMinute = 30;

Response too_many(std::string_view message) {
  Response response = error_response(Status::kTooManyRequests, "http.too_many", message);
  response.headers.emplace_back("Retry-After", "2");
  return response;
}

Response preflight() {
  return {
      .headers = {{"Access-Control-Allow-Methods", "GET, POST"},
                  {"Access-Control-Allow-Headers", "Authorization, Content-Type, Last-Event-ID"},
                  {"Access-Control-Max-Age", "7200"}}};
}

bool makes_a_room(const Request& request) {
  return request.method == "POST" && path_segments(request.path) == path_segments("/api/rooms");
}

}  // namespace

bool RateLimit::allows(const std::string& client) {
  const auto time = Clock::now();
  if (time >= next_sweep_) {
    std::erase_if(full_at_, [&](const auto& entry) { return entry.second <= time; });
    next_sweep_ = time + 10s;
  }
  const auto token = std::chrono::duration_cast<Clock::duration>(1.0s / a_second_);
  Clock::time_point& full_at = full_at_[client];
  const auto after = std::max(full_at, time) + token;
  if (after - time > token * burst_) return false;
  full_at = after;
  return true;
}

// Two seconds' worth at once, since a class opens the page together.
Gate::Gate(Access access, Handler next)
    : access_(std::move(access)),
      next_(std::move(next)),
      requests_(access_.requests_a_second, 2.0 * access_.requests_a_second),
      new_rooms_(kRoomsAMinute / 60.0, kRoomsAtOnce) {}

void Gate::operator()(const Request& request, const Reply& reply) {
  const std::string origin = request.header("origin").value_or("");
  const bool is_welcome =
      std::ranges::any_of(access_.allowed_origins, [&](const std::string& allowed) {
        return !origin.empty() && (allowed == "*" || trim(allowed, "/") == origin);
      });
  const Reply across = [reply, origin](Response response) {
    response.headers.emplace_back("Access-Control-Allow-Origin", origin);
    response.headers.emplace_back("Vary", "Origin");
    reply(std::move(response));
  };
  const Reply& answer = is_welcome ? across : reply;

  if (auto refusal = refusal_of(request)) return answer(*std::move(refusal));
  if (is_welcome && request.method == "OPTIONS") return answer(preflight());
  next_(request, answer);
}

// Each proxy appends the address that it heard from, so only the entries from the right up to the
// first stranger can be believed.
std::string Gate::client_of(const Request& request) const {
  const std::string forwarded = request.header("x-forwarded-for").value_or("");
  std::vector<std::string_view> hops = words(forwarded, ", ");
  std::string client = request.peer;
  while (!hops.empty() && std::ranges::contains(access_.trusted_proxies, client)) {
    client = hops.back();
    hops.pop_back();
  }
  return subscriber_of(client);
}

std::optional<Response> Gate::refusal_of(const Request& request) {
  if (access_.requests_a_second == 0) return std::nullopt;
  const std::string client = client_of(request);
  if (!requests_.allows(client)) {
    return too_many(
        concat("one address may make ", access_.requests_a_second, " requests a second"));
  }
  if (makes_a_room(request) && !new_rooms_.allows(client)) {
    return too_many(concat("one address may open ", kRoomsAtOnce, " rooms, and then ",
                           kRoomsAMinute, " a minute"));
  }
  return std::nullopt;
}

}  // namespace quadrille::server
