#pragma once

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

#include "server/http/event_loop.h"

namespace quadrille::server {

namespace asio = boost::asio;

// An operation that fails returns its error, rather than throwing it.
inline constexpr auto kWithError = asio::as_tuple(asio::deferred);

// What all connections share.
struct Service {
  Limits limits;
  const Log& log;
  Handler handler;
};

// One client, from its first request to its last. If an answer is a stream, this is that stream.
class Connection final : public Stream, public std::enable_shared_from_this<Connection> {
 public:
  Connection(asio::ip::tcp::socket socket, const Service& service);

  [[nodiscard]] const std::string& peer() const { return peer_; }

  asio::awaitable<void> serve();
  asio::awaitable<void> refuse(Response refusal);

  void send(std::string_view bytes) override;
  // Also ends a connection that is not a stream, after the answer under way.
  void close() override;
  void on_close(std::function<void()> closed) override { closed_ = std::move(closed); }
  void drop();

 private:
  using Clock = std::chrono::steady_clock;
  using Parser = boost::beast::http::request_parser<boost::beast::http::string_body>;
  using Failure = boost::system::error_code;

  asio::awaitable<void> answer_next();
  // Nothing if the client has left, or has been told what is wrong with its request.
  asio::awaitable<std::optional<Request>> read_request();
  asio::awaitable<Failure> read_into(Parser& parser);
  asio::awaitable<Failure> read_some();
  asio::awaitable<Response> ask_handler(const Request& request);
  Reply reply_into(const std::shared_ptr<std::optional<Response>>& answer);
  asio::awaitable<void> write(const Response& response, bool with_body = true);
  asio::awaitable<void> write_bytes(std::string_view first, std::string_view second = {});
  asio::awaitable<void> stream(const Response& response);
  asio::awaitable<void> linger();
  asio::awaitable<void> sleep_until(Clock::time_point time);
  // Aborts the read or write that is still waiting after `time`.
  void allow(Clock::duration time);
  [[nodiscard]] bool is_overdue() const { return deadline_.expiry() <= Clock::now(); }

  const Service& service_;
  asio::ip::tcp::socket socket_;
  asio::steady_timer deadline_{socket_.get_executor()};
  asio::steady_timer wakeup_{socket_.get_executor()};  // Cancelled when there is news.
  boost::beast::flat_buffer input_;
  std::string peer_;
  std::string backlog_;
  std::function<void()> closed_;
  bool awaiting_request_ = false;
  bool keep_alive_ = false;
  bool closing_ = false;
  bool is_caught_up_ = false;  // As a stream, it has nothing left to write.
};

}  // namespace quadrille::server
