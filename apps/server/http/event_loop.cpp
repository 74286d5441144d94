#include "server/http/event_loop.h"

#include <algorithm>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <unordered_map>
#include <unordered_set>

#include "core/text.h"
#include "platform/network.h"
#include "server/address.h"
#include "server/http/connection.h"

namespace quadrille::server {
namespace {

using asio::awaitable;
using asio::ip::tcp;
using boost::system::error_code;
using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr auto kStopGrace = 3s;
constexpr auto kAcceptPause = 100ms;
// Past the limit, this many connections at a time are told why they are refused.
constexpr int kPoliteRefusals = 32;

}  // namespace

class EventLoop::Listener {
 public:
  Listener(const Limits& limits, const Log& log) : service_{limits, log} {}

  Result<Endpoint> listen(const std::string& host, int port) {
    try {
      const auto places = tcp::resolver(io_).resolve(host, std::to_string(port));
      acceptor_ =
          tcp::acceptor(io_, places.begin()->endpoint(), platform::is_reusing_addresses_safe());
      const tcp::endpoint bound = acceptor_.local_endpoint();
      return Endpoint{bound.address().to_string(), bound.port()};
    } catch (const boost::system::system_error& failure) {
      // Windows denies a port that it has set aside, as it does for virtual machines.
      const bool is_taken = failure.code() == asio::error::address_in_use ||
                            failure.code() == asio::error::access_denied;
      return fail(is_taken ? kPortTaken : "serve.cannot_listen",
                  "cannot listen on {host}, port {port}: {cause}",
                  {{"host", host}, {"port", port}, {"cause", failure.code().message()}});
    }
  }

  void run(Handler handler) {
    service_.handler = std::move(handler);
    signals_.async_wait([this](error_code, int signal) { stop(signal); });
    spawn(accept_all(), [] {});
    io_.run();
    service_.handler = nullptr;
  }

  void post(std::function<void()> task, std::chrono::milliseconds delay) {
    if (delay == 0ms) return asio::post(io_, std::move(task));
    const auto timer = std::make_shared<asio::steady_timer>(io_, delay);
    timer->async_wait([timer, task = std::move(task)](error_code) { task(); });
  }

 private:
  void spawn(awaitable<void> work, std::function<void()> then) {
    asio::co_spawn(io_, std::move(work),
                   [this, then = std::move(then)](const std::exception_ptr& thrown) {
                     try {
                       if (thrown) std::rethrow_exception(thrown);
                     } catch (const std::exception& failure) {
                       service_.log.error("connection_failed", {{"cause", failure.what()}});
                     }
                     then();
                   });
  }

  awaitable<void> accept_all() {
    asio::steady_timer pause(io_);
    while (acceptor_.is_open()) {
      auto [failure, socket] = co_await acceptor_.async_accept(kWithError);
      if (!acceptor_.is_open()) break;
      if (!failure) {
        admit(std::move(socket));
        continue;
      }
      // Out of descriptors or memory: trying again at once would only spin.
      warn_of_overload(failure.message());
      pause.expires_after(kAcceptPause);
      co_await pause.async_wait(kWithError);
    }
  }

  void admit(tcp::socket socket) {
    const auto vacancies = service_.limits.connections - std::ssize(connections_);
    if (vacancies <= -kPoliteRefusals) return;
    const auto connection = std::make_shared<Connection>(std::move(socket), service_);
    const Limits& limits = service_.limits;
    const std::string subscriber = subscriber_of(connection->peer());
    const bool is_greedy = ++connections_of_[subscriber] > limits.connections_an_address &&
                           limits.connections_an_address != 0 &&
                           !std::ranges::contains(limits.proxies, connection->peer());
    connections_.insert(connection);
    const auto forget = [this, connection, subscriber] {
      connection->drop();
      connections_.erase(connection);
      if (--connections_of_[subscriber] == 0) connections_of_.erase(subscriber);
      stop_if_drained();
    };
    if (vacancies > 0 && !is_greedy) return spawn(connection->serve(), forget);

    const auto cause =
        is_greedy ? concat("one address may hold ", limits.connections_an_address, " connections")
                  : concat("at most ", limits.connections, " connections are served");
    warn_of_overload(cause);
    spawn(connection->refuse(error_response(Status::kUnavailable, "http.busy", cause)), forget);
  }

  void warn_of_overload(std::string_view cause) {
    if (Clock::now() < next_warning_) return;
    next_warning_ = Clock::now() + 1min;
    service_.log.warning("overloaded", {{"cause", cause}});
  }

  void stop(int signal) {
    service_.log.info("stopping", {{"signal", signal}});
    acceptor_.close();
    for (const auto& connection : connections_) connection->close();
    const auto drop_all = [this] {
      for (const auto& connection : connections_) connection->drop();
    };
    post(drop_all, kStopGrace);
    signals_.async_wait([drop_all](error_code, int) { drop_all(); });
    stop_if_drained();
  }

  void stop_if_drained() {
    if (!acceptor_.is_open() && connections_.empty()) io_.stop();
  }

  asio::io_context io_{1};
  Service service_;
  tcp::acceptor acceptor_{io_};
  asio::signal_set signals_{io_, SIGINT, SIGTERM};
  std::unordered_set<std::shared_ptr<Connection>> connections_;
  std::unordered_map<std::string, int> connections_of_;
  Clock::time_point next_warning_;
};

EventLoop::EventLoop(const Limits& limits, const Log& log)
    : listener_(std::make_unique<Listener>(limits, log)) {}

EventLoop::~EventLoop() = default;

Result<Endpoint> EventLoop::listen(const std::string& host, int port) {
  return listener_->listen(host, port);
}

void EventLoop::run(Handler handler) { listener_->run(std::move(handler)); }

void EventLoop::post(std::function<void()> task, std::chrono::milliseconds delay) {
  listener_->post(std::move(task), delay);
}

}  // namespace quadrille::server
