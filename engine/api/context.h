#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "api/coach.h"
#include "api/open_game.h"
#include "api/params.h"
#include "api/trainer.h"
#include "api/work.h"

namespace quadrille::api {

// The engine as named JSON calls. It owns the open games; a handler owns whatever tables it keeps
// between calls. `open`, `play`, `seek` and `close` serve every game that has been added.
class Context {
 public:
  Context();
  Context(const Context&) = delete;  // Its handlers point back at it.
  Context& operator=(const Context&) = delete;
  ~Context();

  // `call` takes a Request, and gives a Result<Json>.
  template <class Request>
  void add_call(std::string_view name, auto call) {
    add_handler(name, [call = std::move(call)](const Json& params) mutable {
      return call(Params(params).as<Request>());
    });
  }

  // `begin` takes a Request, and gives a Result<Work<Json>>. Each call does one slice, and adds
  // "done" and "progress" to the reply. The same parameters again take the same task further, and
  // others drop it.
  template <class Request>
  void add_task(std::string_view name, auto begin) {
    add_starter(name, [begin = std::move(begin)](const Json& params) {
      return begin(Params(params).as<Request>());
    });
  }

  template <Game G>
  void add_game() {
    openers_.emplace(G::kName, &OpenGameOf<G>::open);
  }

  void add_coach(std::string_view game, const std::shared_ptr<Coach>& coach);
  void add_trainer(std::string_view game, const std::shared_ptr<Trainer>& trainer);

  // Of a game that has been added.
  [[nodiscard]] std::vector<Skill> skills(const std::string& game) const;

  [[nodiscard]] Result<Drill> drill(const std::string& game, const std::string& skill,
                                    std::uint64_t seed);

  // Of the moves from the record's start to its cursor, all in one go.
  [[nodiscard]] Result<ReviewReply> review(const Record& record);

  [[nodiscard]] Result<std::unique_ptr<OpenGame>> open(const Record& record) const;

  // {"call": NAME, "params": {...}} in, {"ok": ...} or {"error": ...} out. Never throws.
  [[nodiscard]] std::string answer(std::string_view request);

 private:
  using Handler = std::function<Result<Json>(const Json& params)>;
  using Starter = std::function<Result<Work<Json>>(const Json& params)>;
  using Opener = Result<std::unique_ptr<OpenGame>> (*)(const Record&);

  void add_handler(std::string_view name, Handler handler);
  void add_starter(std::string_view name, Starter starter);
  Result<Json> dispatch(std::string_view text);
  OpenGame& game_at(int handle);
  Result<Json> open_call(const Json& json);

  std::map<std::string, Handler, std::less<>> handlers_;
  std::map<std::string, Opener, std::less<>> openers_;
  std::map<std::string, std::shared_ptr<Coach>, std::less<>> coaches_;
  std::map<std::string, std::shared_ptr<Trainer>, std::less<>> trainers_;
  std::map<int, std::unique_ptr<OpenGame>> open_games_;
  int last_handle_ = 0;
};

}  // namespace quadrille::api
