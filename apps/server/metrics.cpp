#include "server/metrics.h"

#include <chrono>

#include "core/text.h"
#include "server/rooms/rooms.h"

namespace quadrille::server {
namespace {

std::string heading(std::string_view name, std::string_view type, std::string_view help) {
  return concat("# HELP ", name, ' ', help, "\n# TYPE ", name, ' ', type, '\n');
}

std::string metric(std::string_view name, std::string_view type, std::string_view help,
                   auto value) {
  return concat(heading(name, type, help), name, ' ', std::to_string(value), '\n');
}

}  // namespace

Handler Metrics::measure(Handler handler) {
  using Clock = std::chrono::steady_clock;
  return [this, handler = std::move(handler)](const Request& request, const Reply& reply) {
    handler(request, [this, reply, began = Clock::now()](Response response) {
      ++answers_[response.status];
      microseconds_ += (Clock::now() - began) / std::chrono::microseconds(1);
      reply(std::move(response));
    });
  };
}

Response Metrics::report() const {
  std::string text = heading("quadrille_requests_total", "counter", "Requests answered.");
  for (const auto& [status, count] : answers_) {
    text += concat("quadrille_requests_total{status=\"", std::to_underlying(status), "\"} ", count,
                   '\n');
  }
  text += metric("quadrille_request_seconds_total", "counter", "Time spent answering them.",
                 static_cast<double>(microseconds_) / 1e6);
  text += metric("quadrille_streams", "gauge", "Open event streams.", rooms_.streams());
  text +=
      metric("quadrille_events_total", "counter", "Room events stored.", rooms_.events_stored());
  text += metric("quadrille_store_failures_total", "counter", "Failed attempts on the database.",
                 database_.failures());
  return uncached(Status::kOk, "text/plain; version=0.0.4; charset=utf-8", std::move(text));
}

}  // namespace quadrille::server
