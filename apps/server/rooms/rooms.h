#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "server/http/router.h"
#include "server/rooms/audience.h"

namespace quadrille::server {

// The routes that every kind of room has, and the upkeep of deadlines and old rooms.
class Rooms {
 public:
  // A room is deleted when `lifetime` has been served since its last event.
  Rooms(EventLoop& loop, Database& database, std::vector<const MatchKind*> kinds,
        std::chrono::seconds lifetime);

  void add_routes(Router& router);

  [[nodiscard]] Ledger& ledger() { return ledger_; }
  [[nodiscard]] std::int64_t streams() const { return audience_.streams(); }
  [[nodiscard]] std::int64_t events_stored() const { return ledger_.events_stored(); }

 private:
  // Each has either refused the request, or will reply to it.
  Result<void> create(const MatchKind& kind, const Request& request, const Reply& reply);
  Result<void> join(const MatchKind& kind, const Request& request, const Reply& reply);
  Result<void> act(const MatchKind& kind, const Request& request, const Reply& reply);
  Result<void> show(const MatchKind& kind, const Request& request, const Reply& reply);
  Result<void> stream(const MatchKind& kind, const Request& request, const Reply& reply);

  void watch_deadlines();

  Database& database_;
  std::vector<const MatchKind*> kinds_;
  Ledger ledger_;
  Audience audience_;
  Millis offset_ = 0;  // Of the served clock, as the listeners know it.
};

}  // namespace quadrille::server
