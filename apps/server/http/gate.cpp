#include "server/http/gate.h"

#include <algorithm>
#include <array>

#include "core/text.h"
#include "server/address.h"

namespace quadrille::server {
namespace {

using namespace std::chrono_literals;

constexpr int kRoomsAtOnce = 300;
constexpr int kRoomsAMinute = 30;
constexpr int kWrongCodesAtOnce = 50;
constexpr int kWrongCodesAMinute = 4;
// A first visit fetches the whole site, to keep it for use offline.
constexpr double kFilesARequest = 8;

Response too_many(std::string_view message, std::string_view code = "http.too_many",
                  int seconds = 2) {
  Response response = error_response(Status::kTooManyRequests, code, message);
  response.headers.emplace_back("Retry-After", concat(seconds));
  return response;
}

Response preflight() {
  return {
      .headers = {{"Access-Control-Allow-Methods", "GET, POST"},
                  {"Access-Control-Allow-Headers", "Authorization, Content-Type, Last-Event-ID"},
                  {"Access-Control-Max-Age", "7200"}}};
}

// The name after "/api/", and how many segments follow it.
bool has_route(const Request& request, std::string_view name, std::size_t more) {
  const auto segments = path_segments(request.path);
  return segments && segments->size() == 2 + more && (*segments)[0] == "api" &&
         (*segments)[1] == name;
}

bool is_a_file(const Request& request) {
  const auto segments = path_segments(request.path);
  return segments &&
         !std::ranges::contains(std::array{"api", "healthz", "metrics"}, segments->front());
}

}  // namespace

bool RateLimit::allows(const std::string& client) {
  const auto time = Clock::now();
  if (time >= next_sweep_) {
    std::erase_if(full_at_, [&](const auto& entry) { return entry.second <= time; });
    next_sweep_ = time + 10s;
  }
  if (!has_token(client)) return false;
  Clock::time_point& full_at = full_at_[client];
  full_at = std::max(full_at, time) + token();
  return true;
}

bool RateLimit::has_token(const std::string& client) const {
  const auto found = full_at_.find(client);
  return found == full_at_.end() || found->second + token() - Clock::now() <= token() * burst_;
}

RateLimit::Clock::duration RateLimit::token() const {
  return std::chrono::duration_cast<Clock::duration>(1.0s / a_second_);
}

// Two seconds' worth at once, since a class opens the page together.
Gate::Gate(Access access, Handler next)
    : access_(std::move(access)),
      next_(std::move(next)),
      requests_(access_.requests_a_second, 2.0 * access_.requests_a_second),
      files_(kFilesARequest * access_.requests_a_second,
             2 * kFilesARequest * access_.requests_a_second),
      new_rooms_(kRoomsAMinute / 60.0, kRoomsAtOnce),
      wrong_codes_(kWrongCodesAMinute / 60.0, kWrongCodesAtOnce) {}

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
  const bool tries_a_code = access_.requests_a_second != 0 && has_route(request, "codes", 1);
  next_(request, tries_a_code ? counting_wrong_codes(request, answer) : answer);
}

// Past the limit a right code is refused too, or guessing would go on. It is judged when the answer
// is there, so that neither many guesses at once get by, nor a class with the right code is
// stopped.
Reply Gate::counting_wrong_codes(const Request& request, Reply reply) {
  return [this, client = client_of(request), reply = std::move(reply)](Response response) {
    const bool is_wrong = response.status == Status::kNotFound;
    if (is_wrong ? wrong_codes_.allows(client) : wrong_codes_.has_token(client)) {
      return reply(std::move(response));
    }
    reply(
        too_many("too many wrong codes have come from this address; wait a little, or use the link",
                 "room.too_many_codes", 60 / kWrongCodesAMinute));
  };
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
  // They are most of the site's files, never change, and are served from memory.
  if (request.path.starts_with("/assets/")) return std::nullopt;
  if (!(is_a_file(request) ? files_ : requests_).allows(client)) {
    return too_many(
        concat("one address may make ", access_.requests_a_second, " requests a second"));
  }
  const bool makes_a_room = request.method == "POST" &&
                            (has_route(request, "rooms", 0) || has_route(request, "races", 0));
  if (makes_a_room && !new_rooms_.allows(client)) {
    return too_many(concat("one address may open ", kRoomsAtOnce, " rooms, and then ",
                           kRoomsAMinute, " a minute"));
  }
  return std::nullopt;
}

}  // namespace quadrille::server
