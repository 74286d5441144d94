#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "api/json.h"
#include "api/open_game.h"
#include "core/rng.h"

namespace quadrille::api {

// The engine as named JSON calls. It owns the open games; a handler owns whatever tables it keeps
// between calls. `open`, `play`, `seek` and `close` serve every game that has been added.
class Context {
 public:
  // May throw on parameters of the wrong shape, which the caller gets as "api.bad_request".
  using Handler = std::function<Result<Json>(const Json& params)>;

  Context();
  Context(const Context&) = delete;  // Its handlers point back at it.
  Context& operator=(const Context&) = delete;
  ~Context();

  void add_call(std::string_view name, Handler handler);

  template <Game G>
  void add_game() {
    openers_.emplace(G::kName, &OpenGameOf<G>::open);
  }

  [[nodiscard]] Result<std::unique_ptr<OpenGame>> open(const Record& record) const;

  // {"call": NAME, "params": {...}} in, {"ok": ...} or {"error": ...} out. Never throws.
  [[nodiscard]] std::string answer(std::string_view request);

 private:
  using Opener = Result<std::unique_ptr<OpenGame>> (*)(const Record&);

  Result<Json> dispatch(std::string_view request);
  Result<Json> open_call(const Json& params);
  OpenGame& game_of(const Json& params);

  std::map<std::string, Handler, std::less<>> handlers_;
  std::map<std::string, Opener, std::less<>> openers_;
  std::map<int, std::unique_ptr<OpenGame>> open_games_;
  int last_handle_ = 0;
};

// The position that a call names by its "setup" and "moves". The worker holds no open games, so
// every question brings its position along.
template <Game G>
[[nodiscard]] Result<typename G::State> position_of(const Json& params) {
  const auto setup = G::parse_setup(params.at("setup").get<std::string>());
  if (!setup) return pass_on(setup);
  return replay<G>(G::start(*setup), params.at("moves").get<std::vector<std::string>>());
}

// Gives the board that the command line makes first for the same "seed".
[[nodiscard]] inline Rng rng_of(const Json& params) {
  return Rng(params.at("seed").get<std::uint64_t>());
}

}  // namespace quadrille::api
