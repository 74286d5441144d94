#include "server/http/router.h"

#include <algorithm>

#include "core/text.h"

namespace quadrille::server {
namespace {

bool segment_matches(const std::string& wanted, const std::string& segment) {
  return wanted == "*" ? !segment.empty() : wanted == segment;
}

}  // namespace

void Router::add(std::string_view method, std::string_view pattern, Handler handler) {
  std::vector methods{std::string(method)};
  if (method == "GET") methods.emplace_back("HEAD");
  routes_.push_back({std::move(methods), path_segments(pattern).value(), std::move(handler)});
}

void Router::operator()(const Request& request, const Reply& reply) const {
  const auto segments = path_segments(request.path);
  if (!segments) {
    return reply(error_response(Status::kBadRequest, "http.bad_path", "the path is malformed"));
  }
  std::vector<std::string> allowed;
  for (const Route& route : routes_) {
    if (!std::ranges::equal(route.pattern, *segments, segment_matches)) continue;
    if (std::ranges::contains(route.methods, request.method)) return route.handler(request, reply);
    allowed.append_range(route.methods);
  }
  if (allowed.empty()) return otherwise_(request, reply);
  reply(method_not_allowed(join(allowed, ", ")));
}

}  // namespace quadrille::server
