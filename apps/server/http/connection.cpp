#include "server/http/connection.h"

#include <algorithm>
#include <array>
#include <boost/asio/dispatch.hpp>

#include "core/text.h"
#include "platform/network.h"
#include "server/http/wire.h"

namespace quadrille::server {
namespace {

namespace http = boost::beast::http;
using asio::awaitable;
using asio::ip::tcp;
using boost::system::error_code;
using namespace std::chrono_literals;

constexpr auto kLinger = 1s;
// However the database hangs, a client hears within five seconds.
constexpr auto kLongestAnswer = 4500ms;
constexpr std::size_t kReadBytes = 2048;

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

}  // namespace

Connection::Connection(tcp::socket socket, const Service& service)
    : service_(service), socket_(std::move(socket)) {
  error_code gone;  // A client that has already left is noticed by the first read.
  peer_ = to_text(socket_.remote_endpoint(gone).address());
  socket_.set_option(tcp::no_delay(true), gone);
  socket_.non_blocking(true, gone);
}

awaitable<void> Connection::serve() {
  while (!closing_) co_await answer_next();
  co_await linger();
}

awaitable<void> Connection::refuse(Response refusal) {
  closing_ = true;
  co_await write(refusal);
  co_await linger();
}

void Connection::send(std::string_view bytes) {
  if (closing_) return;
  // The socket nearly always takes it all, which saves a turn of the loop for each listener.
  error_code full;
  if (is_caught_up_) bytes.remove_prefix(socket_.write_some(asio::buffer(bytes), full));
  if (bytes.empty()) return;
  if (backlog_.size() + bytes.size() > service_.limits.stream_backlog_bytes) return drop();
  backlog_ += bytes;
  is_caught_up_ = false;
  wakeup_.cancel();
}

void Connection::close() {
  closing_ = true;
  if (awaiting_request_) drop();
  wakeup_.cancel();
}

void Connection::drop() {
  closing_ = true;
  error_code ignored;
  socket_.close(ignored);
  wakeup_.cancel();
  deadline_.cancel();
}

awaitable<void> Connection::answer_next() {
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

awaitable<std::optional<Request>> Connection::read_request() {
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

awaitable<error_code> Connection::read_into(Parser& parser) {
  allow(service_.limits.patience);
  bool has_asked_for_body = false;
  while (!parser.is_done()) {
    error_code failure = http::error::need_more;
    if (input_.size() != 0) input_.consume(parser.put(input_.data(), failure));
    if (failure == http::error::need_more) {
      if (parser.is_header_done() && !std::exchange(has_asked_for_body, true) &&
          to_lower(parser.get()[http::field::expect]) == "100-continue") {
        co_await write_bytes("HTTP/1.1 100 Continue\r\n\r\n");
        allow(service_.limits.patience);
      }
      failure = co_await read_some();
    }
    if (failure) co_return failure;
  }
  deadline_.cancel();
  co_return error_code();
}

awaitable<error_code> Connection::read_some() {
  if (is_overdue()) co_return asio::error::operation_aborted;
  const auto [failure, count] =
      co_await socket_.async_read_some(input_.prepare(kReadBytes), kWithError);
  input_.commit(count);
  co_return failure;
}

awaitable<Response> Connection::ask_handler(const Request& request) {
  const auto answer = std::make_shared<std::optional<Response>>();
  try {
    service_.handler(request, reply_into(answer));
  } catch (const std::exception& failure) {
    service_.log.error("handler_failed", {{"cause", failure.what()}});
    co_return error_response(Status::kInternalError, "http.internal", "the server failed");
  }
  const auto give_up = Clock::now() + kLongestAnswer;
  while (!*answer && socket_.is_open() && Clock::now() < give_up) co_await sleep_until(give_up);
  if (*answer) co_return std::move(**answer);
  co_return error_response(Status::kUnavailable, "http.no_answer", "the server took too long");
}

Reply Connection::reply_into(const std::shared_ptr<std::optional<Response>>& answer) {
  return [answer, weak = weak_from_this(), loop = socket_.get_executor()](Response response) {
    asio::dispatch(loop, [answer, weak, response = std::move(response)]() mutable {
      *answer = std::move(response);
      if (const auto self = weak.lock()) self->wakeup_.cancel();
    });
  };
}

awaitable<void> Connection::write(const Response& response, bool with_body) {
  const std::string_view reason = http::obsolete_reason(static_cast<http::status>(response.status));
  const auto keep_open_for =
      keep_alive_ && !closing_ ? std::optional(service_.limits.patience) : std::nullopt;
  const std::string head = format_head(response, reason, keep_open_for);
  co_await write_bytes(head, with_body && response.body ? *response.body : std::string_view());
}

// A slow client may take as long as it needs, provided that it keeps reading.
awaitable<void> Connection::write_bytes(std::string_view first, std::string_view second) {
  while (!first.empty() || !second.empty()) {
    error_code failure;
    const std::size_t count =
        socket_.write_some(std::array{asio::buffer(first), asio::buffer(second)}, failure);
    if (failure == asio::error::would_block) {
      allow(service_.limits.patience);
      std::tie(failure) = co_await socket_.async_wait(tcp::socket::wait_write, kWithError);
      deadline_.cancel();
    }
    if (failure) co_return drop();
    const std::size_t of_first = std::min(count, first.size());
    first.remove_prefix(of_first);
    second.remove_prefix(count - of_first);
  }
}

awaitable<void> Connection::stream(const Response& response) {
  // A listener has nothing to say, so a readable socket means that it has left.
  socket_.async_wait(tcp::socket::wait_read, [self = shared_from_this()](error_code failure) {
    if (!failure) self->drop();
  });
  // A phone that has gone to sleep says no goodbye, but it stops acknowledging the heartbeat.
  platform::drop_when_unacknowledged(socket_.native_handle(), service_.limits.patience);
  input_.shrink_to_fit();
  response.open_stream(shared_from_this());
  while (socket_.is_open() && !(closing_ && backlog_.empty())) {
    const std::string bytes = std::exchange(backlog_, {});
    is_caught_up_ = bytes.empty();
    if (is_caught_up_) co_await sleep_until(Clock::time_point::max());
    co_await write_bytes(bytes);
  }
  drop();
  if (closed_) std::exchange(closed_, {})();
}

// Closing with input unread would reset the connection, and the client could lose its answer.
awaitable<void> Connection::linger() {
  error_code failure;
  socket_.shutdown(tcp::socket::shutdown_send, failure);
  allow(kLinger);
  while (!failure) {
    input_.clear();
    failure = co_await read_some();
  }
}

awaitable<void> Connection::sleep_until(Clock::time_point time) {
  wakeup_.expires_at(time);
  co_await wakeup_.async_wait(kWithError);
}

void Connection::allow(Clock::duration time) {
  deadline_.expires_after(time);
  deadline_.async_wait([self = shared_from_this()](error_code failure) {
    if (!failure && self->is_overdue()) self->socket_.cancel(failure);
  });
}

}  // namespace quadrille::server
