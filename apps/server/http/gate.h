#pragma once

#include <chrono>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/http/message.h"

namespace quadrille::server {

struct Access {
  int requests_a_second = 500;  // For each client address. 0 lifts every limit on an address.
  std::vector<std::string> trusted_proxies;
  std::vector<std::string> allowed_origins;
};

// A token bucket for each client.
class RateLimit {
 public:
  RateLimit(double a_second, double burst) : a_second_(a_second), burst_(burst) {}

  // Takes a token, if there is one.
  [[nodiscard]] bool allows(const std::string& client);
  [[nodiscard]] bool has_token(const std::string& client) const;

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] Clock::duration token() const;

  double a_second_;
  double burst_;
  // When each bucket will be full again. A full one needs no entry.
  std::unordered_map<std::string, Clock::time_point> full_at_;
  Clock::time_point next_sweep_;
};

// Stands before the routes: holds each client to its rate, and lets other sites' pages in by CORS.
class Gate {
 public:
  Gate(Access access, Handler next);

  void operator()(const Request& request, const Reply& reply);

 private:
  [[nodiscard]] std::string client_of(const Request& request) const;
  [[nodiscard]] std::optional<Response> refusal_of(const Request& request);
  [[nodiscard]] Reply counting_wrong_codes(const Request& request, Reply reply);

  Access access_;
  Handler next_;
  RateLimit requests_;
  RateLimit files_;
  RateLimit new_rooms_;
  RateLimit wrong_codes_;
};

}  // namespace quadrille::server
