#include "server/http/wire.h"

#include <chrono>
#include <format>
#include <stdexcept>

#include "core/text.h"

namespace quadrille::server {
namespace {

std::string current_date() {
  return std::format("{:%a, %d %b %Y %T} GMT",
                     std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()));
}

}  // namespace

std::pair<std::string, std::string> split_target(std::string_view target) {
  const std::size_t mark = target.find('?');
  std::string_view path = target.substr(0, mark);
  if (path.starts_with("http://") || path.starts_with("https://")) {
    const std::size_t slash = path.find('/', path.find("//") + 2);
    path = slash == std::string_view::npos ? "/" : path.substr(slash);
  }
  const std::string_view query = mark == std::string_view::npos ? "" : target.substr(mark + 1);
  return {std::string(path), std::string(query)};
}

std::string format_head(const Response& response, std::string_view reason,
                        std::optional<std::chrono::seconds> keep_open_for) {
  std::string head = concat("HTTP/1.1 ", std::to_underlying(response.status), ' ', reason, "\r\n");
  const auto add = [&](std::string_view name, std::string_view value) {
    if (value.find_first_of("\r\n") != std::string_view::npos) {
      throw std::invalid_argument(concat("a line break in the header ", name));
    }
    head += concat(name, ": ", value, "\r\n");
  };
  add("Date", current_date());
  add("X-Content-Type-Options", "nosniff");
  add("Referrer-Policy", "no-referrer");
  for (const auto& [name, value] : response.headers) add(name, value);

  // A stream has no length: it ends when its connection does.
  if (!keep_open_for || response.open_stream) {
    add("Connection", "close");
  } else {
    // A client that did not know could send its next request just as the connection closes.
    add("Connection", "keep-alive");
    add("Keep-Alive", concat("timeout=", keep_open_for->count()));
  }
  if (!response.open_stream && response.status != Status::kNotModified) {
    add("Content-Length", concat(response.body ? response.body->size() : 0));
  }
  return head + "\r\n";
}

}  // namespace quadrille::server
