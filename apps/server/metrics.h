#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "server/http/message.h"

namespace quadrille::server {

class Database;
class Rooms;

// What /metrics reports, in Prometheus's text format. Use it on the event loop only.
class Metrics {
 public:
  Metrics(const Rooms& rooms, const Database& database) : rooms_(rooms), database_(database) {}

  // `handler`, with its answers counted and timed.
  [[nodiscard]] Handler measure(Handler handler);
  [[nodiscard]] Response report() const;

 private:
  const Rooms& rooms_;
  const Database& database_;
  std::map<Status, std::int64_t> answers_;
  std::int64_t microseconds_ = 0;
};

}  // namespace quadrille::server
