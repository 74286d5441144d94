#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>

#include "server/http/router.h"
#include "server/rooms/audience.h"
#include "server/rooms/ledger.h"

namespace quadrille::server {

// Online Omok: its routes, and the upkeep of clocks and old rooms.
class Rooms {
 public:
  // A room is deleted `lifetime` after its last event.
  Rooms(EventLoop& loop, Database& database, std::chrono::seconds lifetime);

  void add_routes(Router& router);

  [[nodiscard]] std::int64_t streams() const { return audience_.streams(); }
  [[nodiscard]] std::int64_t events_stored() const { return events_stored_; }

 private:
  using Change = std::function<Result<ledger::Receipt>(Store&)>;

  // Each has either refused the request, or will reply to it.
  Result<void> create(const Request& request, const Reply& reply);
  Result<void> join(const Request& request, const Reply& reply);
  Result<void> act(const Request& request, const Reply& reply);
  Result<void> show(const Request& request, const Reply& reply);
  Result<void> stream(const Request& request, const Reply& reply);

  void change(const std::string& id, Change work, const Reply& reply,
              std::function<Response(const ledger::Receipt&)> respond);
  void watch_clocks();
  void repeat(std::chrono::milliseconds pause, const std::function<void(Store&)>& chore);

  EventLoop& loop_;
  Database& database_;
  Audience audience_;
  std::int64_t events_stored_ = 0;
};

}  // namespace quadrille::server
