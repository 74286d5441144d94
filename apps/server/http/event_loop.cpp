#include "server/http/event_loop.h"

#include <netinet/tcp.h>

#include <algorithm>
#include <array>
#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/dispatch.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <csignal>
#include <unordered_map>
#include <unordered_set>

#include "core/text.h"
#include "server/address.h"
#include "server/http/wire.h"

namespace quadrille::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::awaitable;
using asio::ip::tcp;
using boost::system::error_code;
using Clock = std::chrono::steady_clock;
using Parser = http::request_parser<http::string_body>;
using namespace std::chrono_literals;

constexpr auto kLinger = 1s;
constexpr auto kStopGrace = 3s;
constexpr auto kAcceptPause = 100ms;
constexpr std::size_t kReadBytes = 2048;
// Past the limit, this many connections at a time are told why they are refused.
constexpr int kPoliteRefusals = 32;
// An operation that fails returns its error, rather than throwing it.
constexpr auto kWithError = asio::as_tuple(asio::deferred);

// What all connections share.
struct Service {
  Limits limits;
  const Log& log;
  Handler handler;
};

// An IPv6 listener sees an IPv4 client as ::ffff:a.b.c.d, which no setting would name.
std::string to_text(const asio::ip::address& address) {
  if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address.to_string();
  return make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
}

Request to_request(http::request<http::string_body> message, const std::string& peer) {
  Request request{
      .method = message.method_string(), .body = std::move(message.body()), .peer = peer};
  std::tie(request.path, request.query) = split_target(message.target());
  for (const auto& field : message) {
    request.headers.emplace_back(to_lower(field.name_string()), field.value());
  }
  return request;
}

Response refusal_for(error_code failure, const Limits& limits) {
  if (failure == http::error::header_limit) {
    return error_response(Status::kHeadersTooLarge, "http.headers_too_large",
                          concat("headers may have at most ", limits.header_bytes, " bytes"));
  }
  if (failure == http::error::body_limit) {
    return error_response(Status::kContentTooLarge, "http.body_too_large",
                          concat("a body may have at most ", limits.body_bytes, " bytes"));
  }
  if (failure == asio::error::operation_aborted) {
    return error_response(Status::kRequestTimeout, "http.too_slow",
                          concat("a request must arrive within ", limits.patience.count(), " s"));
  }
  return error_response(Status::kBadRequest, "http.malformed",
                        concat("the request is not HTTP: ", failure.message()));
}

// One client, from its first request to its last. If an answer is a stream, this is that stream.
class Connection final : public Stream, public std::enable_shared_from_this<Connection> {
 public:
  Connection(tcp::socket socket, const Service& service)
      : service_(service), socket_(std::move(socket)) {
    error_code gone;  // A client that has already left is noticed by the first read.
    peer_ = to_text(socket_.remote_endpoint(gone).address());
    socket_.set_option(tcp::no_delay(true), gone);
  }

  [[nodiscard]] const std::string& peer() const { return peer_; }

  awaitable<void> serve() {
    while (!closing_) co_await answer_next();
    co_await linger();
  }

  awaitable<void> refuse(Response refusal) {
    closing_ = true;
    co_await write(refusal);
    co_await linger();
  }

  void send(std::string_view bytes) override {
    if (closing_) return;
    if (backlog_.size() + bytes.size() > service_.limits.stream_backlog_bytes) return drop();
    backlog_ += bytes;
    wakeup_.cancel();
  }

  // Also ends a connection that is not a stream, after the answer under way.
  void close() override {
    closing_ = true;
    if (awaiting_request_) drop();
    wakeup_.cancel();
  }

  void on_close(std::function<void()> closed) override { closed_ = std::move(closed); }

  void drop() {
    closing_ = true;
    error_code ignored;
    socket_.close(ignored);
    wakeup_.cancel();
    deadline_.cancel();
  }

 private:
  awaitable<void> answer_next() {
    const auto request = co_await read_request();
    if (!request) co_return;
    const auto began = Clock::now();
    const Response response = co_await ask_handler(*request);
    const bool with_body = request->method != "HEAD";
    if (response.open_stream && !with_body) closing_ = true;
    co_await write(response, with_body);
    service_.log.info("request", {{"method", request->method},
                                  {"path", request->path},
                                  {"status", std::to_underlying(response.status)},
                                  {"ms", (Clock::now() - began) / 1ms},
                                  {"peer", peer_}});
    if (response.open_stream && !closing_) co_await stream(response);
    if (!keep_alive_) closing_ = true;
  }

  // Nothing if the client has left, or has been told what is wrong with its request.
  awaitable<std::optional<Request>> read_request() {
    const auto parser = std::make_unique<Parser>();
    parser->header_limit(service_.limits.header_bytes);
    parser->body_limit(service_.limits.body_bytes);
    parser->eager(true);
    awaiting_request_ = true;
    error_code failure = co_await read_into(*parser);
    awaiting_request_ = false;
    if (!failure) {
      keep_alive_ = parser->keep_alive() && parser->get().version() == 11;
      co_return to_request(parser->release(), peer_);
    }
    closing_ = true;
    if (parser->got_some()) co_await write(refusal_for(failure, service_.limits));
    co_return std::nullopt;
  }

  awaitable<error_code> read_into(Parser& parser) {
    allow(service_.limits.patience);
    while (!parser.is_done()) {
      error_code failure = http::error::need_more;
      if (input_.size() != 0) input_.consume(parser.put(input_.data(), failure));
      if (failure == http::error::need_more) failure = co_await read_some();
      if (failure) co_return failure;
    }
    deadline_.cancel();
    co_return error_code();
  }

  awaitable<error_code> read_some() {
    if (is_overdue()) co_return asio::error::operation_aborted;
    const auto [failure, count] =
        co_await socket_.async_read_some(input_.prepare(kReadBytes), kWithError);
    input_.commit(count);
    co_return failure;
  }

  awaitable<Response> ask_handler(const Request& request) {
    const auto answer = std::make_shared<std::optional<Response>>();
    try {
      service_.handler(request, reply_into(answer));
    } catch (const std::exception& failure) {
      service_.log.error("handler_failed", {{"cause", failure.what()}});
      co_return error_response(Status::kInternalError, "http.internal", "the server failed");
    }
    const auto give_up = Clock::now() + service_.limits.patience;
    while (!*answer && socket_.is_open() && Clock::now() < give_up) co_await sleep_until(give_up);
    if (*answer) co_return std::move(**answer);
    co_return error_response(Status::kUnavailable, "http.no_answer", "the server took too long");
  }

  Reply reply_into(const std::shared_ptr<std::optional<Response>>& answer) {
    return [answer, weak = weak_from_this(), loop = socket_.get_executor()](Response response) {
      asio::dispatch(loop, [answer, weak, response = std::move(response)]() mutable {
        *answer = std::move(response);
        if (const auto self = weak.lock()) self->wakeup_.cancel();
      });
    };
  }

  awaitable<void> write(const Response& response, bool with_body = true) {
    const std::string_view reason =
        http::obsolete_reason(static_cast<http::status>(response.status));
    const std::string head = format_head(response, reason, keep_alive_ && !closing_);
    co_await write_bytes(head, with_body && response.body ? *response.body : std::string_view());
  }

  // A slow client may take as long as it needs, provided that it keeps reading.
  awaitable<void> write_bytes(std::string_view first, std::string_view second = {}) {
    while (!first.empty() || !second.empty()) {
      allow(service_.limits.patience);
      const std::array buffers{asio::buffer(first), asio::buffer(second)};
      const auto [failure, count] = co_await socket_.async_write_some(buffers, kWithError);
      if (failure) co_return drop();
      const std::size_t of_first = std::min(count, first.size());
      first.remove_prefix(of_first);
      second.remove_prefix(count - of_first);
    }
    deadline_.cancel();
  }

  awaitable<void> stream(const Response& response) {
    // A listener has nothing to say, so a readable socket means that it has left.
    socket_.async_wait(tcp::socket::wait_read, [self = shared_from_this()](error_code failure) {
      if (!failure) self->drop();
    });
    // A phone that has gone to sleep says no goodbye, but it stops acknowledging the heartbeat.
    const auto silence = static_cast<unsigned>(service_.limits.patience / 1ms);
    setsockopt(socket_.native_handle(), IPPROTO_TCP, TCP_USER_TIMEOUT, &silence, sizeof silence);
    input_.shrink_to_fit();
    response.open_stream(shared_from_this());
    while (socket_.is_open() && !(closing_ && backlog_.empty())) {
      const std::string bytes = std::exchange(backlog_, {});
      if (bytes.empty()) co_await sleep_until(Clock::time_point::max());
      co_await write_bytes(bytes);
    }
    drop();
    if (closed_) std::exchange(closed_, {})();
  }

  // Closing with input unread would reset the connection, and the client could lose its answer.
  awaitable<void> linger() {
    error_code failure;
    socket_.shutdown(tcp::socket::shutdown_send, failure);
    allow(kLinger);
    while (!failure) {
      input_.clear();
      failure = co_await read_some();
    }
  }

  awaitable<void> sleep_until(Clock::time_point time) {
    wakeup_.expires_at(time);
    co_await wakeup_.async_wait(kWithError);
  }

  // Aborts the read or write that is still waiting after `time`.
  void allow(Clock::duration time) {
    deadline_.expires_after(time);
    deadline_.async_wait([self = shared_from_this()](error_code failure) {
      if (!failure && self->is_overdue()) self->socket_.cancel(failure);
    });
  }

  [[nodiscard]] bool is_overdue() const { return deadline_.expiry() <= Clock::now(); }

  const Service& service_;
  tcp::socket socket_;
  asio::steady_timer deadline_{socket_.get_executor()};
  asio::steady_timer wakeup_{socket_.get_executor()};  // Cancelled when there is news.
  boost::beast::flat_buffer input_;
  std::string peer_;
  std::string backlog_;
  std::function<void()> closed_;
  bool awaiting_request_ = false;
  bool keep_alive_ = false;
  bool closing_ = false;
};

}  // namespace

class EventLoop::Listener {
 public:
  Listener(const Limits& limits, const Log& log) : service_{limits, log} {}

  Result<Endpoint> listen(const std::string& host, int port) {
    try {
      const auto places = tcp::resolver(io_).resolve(host, std::to_string(port));
      acceptor_ = tcp::acceptor(io_, places.begin()->endpoint());
      const tcp::endpoint bound = acceptor_.local_endpoint();
      return Endpoint{bound.address().to_string(), bound.port()};
    } catch (const boost::system::system_error& failure) {
      return fail(
          failure.code() == asio::error::address_in_use ? kPortTaken : "serve.cannot_listen",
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
