#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Requests and responses as the rest of the server sees them, free of the HTTP library's types.
namespace quadrille::server {

enum class Status : std::uint16_t {
  kOk = 200,
  kCreated = 201,
  kMovedPermanently = 301,
  kNotModified = 304,
  kBadRequest = 400,
  kUnauthorized = 401,
  kForbidden = 403,
  kNotFound = 404,
  kMethodNotAllowed = 405,
  kNotAcceptable = 406,
  kRequestTimeout = 408,
  kConflict = 409,
  kContentTooLarge = 413,
  kTooManyRequests = 429,
  kHeadersTooLarge = 431,
  kInternalError = 500,
  kUnavailable = 503,
};

using Headers = std::vector<std::pair<std::string, std::string>>;

struct Request {
  std::string method;
  std::string path;   // As it was sent, escapes included.
  std::string query;  // Without its "?".
  Headers headers;    // Names are in lower case.
  std::string body;
  std::string peer;  // The address at the other end of the connection.

  // `name` is in lower case. A repeated header reads as one list, joined by commas.
  [[nodiscard]] std::optional<std::string> header(std::string_view name) const;
};

// A body that is written as things happen. Use it on the event loop only.
class Stream {
 public:
  virtual ~Stream() = default;

  // Never waits. A client that falls too far behind is dropped; after that, this does nothing.
  virtual void send(std::string_view bytes) = 0;
  // Ends the body after what has been sent.
  virtual void close() = 0;
  // Called once, whichever side ends the stream, and never from within `send` or `close`.
  virtual void on_close(std::function<void()> closed) = 0;
};

// Shared, so that a file on its way to many clients is in memory once.
using Body = std::shared_ptr<const std::string>;

struct Response {
  Status status = Status::kOk;
  Headers headers;
  Body body;
  // In place of a body: is handed the stream once the headers have left.
  std::function<void(std::shared_ptr<Stream>)> open_stream;
};

// May be called at once or later, and from any thread, so that no handler has to block the loop.
using Reply = std::function<void(Response)>;
using Handler = std::function<void(const Request&, const Reply&)>;

[[nodiscard]] Response uncached(Status status, std::string_view content_type, std::string body);
// JSON with `code` and `message`.
[[nodiscard]] Response error_response(Status status, std::string_view code,
                                      std::string_view message);
[[nodiscard]] Response method_not_allowed(std::string_view allowed);

// "/a/b%20c/" is "a", "b c" and "". Nothing for a path with a broken escape or no leading slash.
[[nodiscard]] std::optional<std::vector<std::string>> path_segments(std::string_view path);

}  // namespace quadrille::server
