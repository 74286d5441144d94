#include "server/http/message.h"

#include <charconv>

#include "api/json.h"
#include "core/text.h"

namespace quadrille::server {
namespace {

std::optional<std::string> percent_decode(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '%') {
      decoded += text[at];
      continue;
    }
    const std::string_view digits = text.substr(at + 1, 2);
    std::uint8_t byte = 0;
    const char* const stop = std::from_chars(digits.begin(), digits.end(), byte, 16).ptr;
    if (stop - digits.begin() != 2) return std::nullopt;
    decoded += static_cast<char>(byte);
    at += digits.size();
  }
  return decoded;
}

}  // namespace

std::optional<std::string> Request::header(std::string_view name) const {
  std::optional<std::string> list;
  for (const auto& [key, value] : headers) {
    if (key == name) list = list ? concat(*list, ", ", value) : value;
  }
  return list;
}

Response uncached(Status status, std::string_view content_type, std::string body) {
  return {.status = status,
          .headers = {{"Content-Type", std::string(content_type)}, {"Cache-Control", "no-store"}},
          .body = std::make_shared<const std::string>(std::move(body))};
}

Response error_response(Status status, std::string_view code, std::string_view message) {
  return uncached(status, "application/json", api::to_line({{"code", code}, {"message", message}}));
}

Response method_not_allowed(std::string_view allowed) {
  Response response = error_response(Status::kMethodNotAllowed, "http.method_not_allowed",
                                     concat("this address answers only ", allowed));
  response.headers.emplace_back("Allow", allowed);
  return response;
}

std::optional<std::vector<std::string>> path_segments(std::string_view path) {
  if (!path.starts_with('/')) return std::nullopt;
  std::vector<std::string> segments;
  for (const std::string_view escaped : split(path.substr(1), '/')) {
    auto segment = percent_decode(escaped);
    if (!segment) return std::nullopt;
    segments.push_back(std::move(*segment));
  }
  return segments;
}

}  // namespace quadrille::server
