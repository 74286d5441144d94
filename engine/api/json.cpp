#include "api/json.h"

namespace quadrille {

void to_json(Json& json, const Error& error) {
  json = {{"code", error.code}, {"message", error.message}, {"details", Json::object()}};
  for (const Detail& detail : error.details) {
    std::visit([&](const auto& value) { json["details"][detail.name] = value; }, detail.value);
  }
  if (error.line != 0) json["line"] = error.line;
  if (error.move != 0) json["move"] = error.move;
}

void to_json(Json& json, const Outcome& outcome) {
  json = {{"seats", outcome.seats},
          {"turn", outcome.turn},
          {"winner", outcome.winner},
          {"reason", outcome.reason}};
}

void to_json(Json& json, Pos at) { json = Json::array({at.col, at.row}); }

}  // namespace quadrille

namespace quadrille::api {

Json with_details(Json shared, const Json& details) {
  for (const auto& [name, value] : details.get_ref<const Json::object_t&>()) shared[name] = value;
  return shared;
}

std::string to_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace quadrille::api
