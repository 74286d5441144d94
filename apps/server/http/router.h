#pragma once

#include <string>
#include <vector>

#include "server/http/message.h"

namespace quadrille::server {

// Hands each request to the handler of its method and path.
class Router {
 public:
  // `otherwise` gets the paths that no route matches.
  explicit Router(Handler otherwise) : otherwise_(std::move(otherwise)) {}

  // A "*" in `pattern` stands for any one segment. A route for GET also answers HEAD.
  void add(std::string_view method, std::string_view pattern, Handler handler);

  void operator()(const Request& request, const Reply& reply) const;

 private:
  struct Route {
    std::vector<std::string> methods;
    std::vector<std::string> pattern;
    Handler handler;
  };

  std::vector<Route> routes_;
  Handler otherwise_;
};

}  // namespace quadrille::server
