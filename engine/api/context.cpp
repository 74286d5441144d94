#include "api/context.h"

#include <algorithm>
#include <limits>
#include <new>

#include "io/record_json.h"

namespace quadrille::api {
namespace {

// Handlers may read any number as an integer, which is undefined for a fraction that does not fit.
bool fractions_fit(const Json& json) {
  if (json.is_structured()) return std::ranges::all_of(json, fractions_fit);
  if (!json.is_number_float()) return true;
  const auto value = json.get<double>();
  return value > -1 && value <= std::numeric_limits<int>::max();
}

}  // namespace

Context::Context() {
  add_call("open", [this](const Json& params) { return open_call(params); });
  add_call("play", [this](const Json& params) {
    return game_of(params).play(params.at("move").get<std::string>());
  });
  add_call("seek", [this](const Json& params) {
    return game_of(params).seek(params.at("cursor").get<std::size_t>());
  });
  add_call("close", [this](const Json& params) -> Result<Json> {
    open_games_.erase(params.at("handle").get<int>());
    return nullptr;
  });
}

Context::~Context() = default;

void Context::add_call(std::string_view name, Handler handler) {
  handlers_.emplace(name, std::move(handler));
}

Result<std::unique_ptr<OpenGame>> Context::open(const Record& record) const {
  const auto opener = openers_.find(record.game);
  if (opener == openers_.end()) return of_another_game(record);
  return opener->second(record);
}

std::string Context::answer(std::string_view request) {
  Result<Json> result;
  try {
    result = dispatch(request);
  } catch (const std::bad_alloc&) {
    result = fail("api.out_of_memory", "the engine ran out of memory");
  } catch (const std::exception& exception) {
    result = fail("api.bad_request", "bad request: {cause}", {{"cause", exception.what()}});
  }
  Json reply;
  if (result) {
    reply["ok"].swap(*result);
  } else {
    reply["error"] = result.error();
  }
  return to_line(reply);
}

Result<Json> Context::dispatch(std::string_view request) {
  const auto json = parse_json(request);
  if (!json) return pass_on(json);
  const auto name = json->at("call").get<std::string>();
  const auto handler = handlers_.find(name);
  if (handler == handlers_.end()) {
    return fail("api.unknown_call", "there is no call '{name}'", {{"name", name}});
  }
  const Json& params = json->at("params");
  if (!fractions_fit(params)) return fail("api.bad_request", "a number is out of range");
  return handler->second(params);
}

// Answers with the record too, as it was understood: the front end keeps nothing unchecked.
Result<Json> Context::open_call(const Json& params) {
  const auto record = read_record(params.at("record"));
  if (!record) return pass_on(record);
  auto game = open(*record);
  if (!game) return pass_on(game);
  Json reply = (*game)->whole_frame();
  reply["record"] = write_record(*record);
  reply["handle"] = ++last_handle_;
  open_games_.emplace(last_handle_, *std::move(game));
  return reply;
}

OpenGame& Context::game_of(const Json& params) {
  return *open_games_.at(params.at("handle").get<int>());
}

}  // namespace quadrille::api
