#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/error.h"
#include "server/http/message.h"
#include "server/log.h"

namespace quadrille::server {

struct Limits {
  int connections = 20'000;
  int connections_an_address = 2'000;  // 0 for no limit.
  std::vector<std::string> proxies;    // These speak for many, so that limit spares them.
  // For a whole request to arrive, for a client to take more of its answer, and between requests.
  std::chrono::seconds patience{30};
  std::uint32_t header_bytes = 16 << 10;
  std::uint32_t body_bytes = 16 << 10;
  std::size_t stream_backlog_bytes = 256 << 10;
};

struct Endpoint {
  std::string address;  // Numeric, IPv4 or IPv6.
  int port = 0;
};

inline constexpr std::string_view kPortTaken = "serve.port_taken";

// Speaks HTTP/1.1 on one thread. It wraps Boost.Asio and Boost.Beast, which are slow to compile, so
// that one unit includes them. It must outlive every Reply and Stream that it gives
// out.
class EventLoop {
 public:
  // From here on, SIGINT and SIGTERM ask for a clean stop.
  EventLoop(const Limits& limits, const Log& log);
  ~EventLoop();

  // Port 0 is any free port. Fails with the code kPortTaken if another program has this one.
  [[nodiscard]] Result<Endpoint> listen(const std::string& host, int port);

  // Answers requests until a signal comes, then gives the answers under way a moment to finish.
  void run(Handler handler);

  // Runs `task` on the loop, after `delay`. May be called from any thread.
  void post(std::function<void()> task, std::chrono::milliseconds delay = {});

 private:
  class Listener;

  std::unique_ptr<Listener> listener_;
};

}  // namespace quadrille::server
