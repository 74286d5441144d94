#include "server/rooms/room_json.h"

#include "omok/rules/notation.h"

namespace quadrille::server {
namespace {

template <class T>
std::optional<T> optional_at(const Json& json, const char* key) {
  const Json& value = json.at(key);
  return value.is_null() ? std::nullopt : std::optional(value.get<T>());
}

Json clock_json(const GameClock& clock) {
  return {{"initial", clock.initial},
          {"increment", clock.increment},
          {"left", clock.left},
          {"since", clock.since}};
}

Json offer_json(const Offer& offer) {
  return {{"type", offer.type}, {"by", offer.by}, {"seq", offer.seq}};
}

}  // namespace

Json status_of(const Room& room) {
  const std::optional<GameEnd>& game_end = room.game_end;
  return {{"seq", room.seq},
          {"setup", room.setup},
          {"full", room.is_full()},
          {"names", room.names},
          {"score", room.score},
          {"game", room.game},
          {"first", room.first},
          {"turn", room.turn},
          {"length", room.moves.size()},
          {"result", game_end ? game_end->result : "open"},
          {"reason", game_end ? Json(game_end->reason) : Json()},
          {"winner", game_end ? game_end->winner : std::nullopt},
          {"clock", room.clock ? clock_json(*room.clock) : Json()},
          {"offer", room.offer ? offer_json(*room.offer) : Json()}};
}

Json summary_of(const Room& room) {
  const omok::State position = room.position();
  Json json = status_of(room);
  json["moves"] = to_text(position.moves, position.board.size());
  json["history"] = room.moves;
  json["rule"] = name_of(position.rule);
  json["size"] = position.board.size().width;
  json["to_move"] = name_of(position.to_move);
  return json;
}

std::string write_room(const Room& room) {
  Json json = status_of(room);
  json["history"] = room.moves;
  json["keys"] = room.keys;
  json["offers_made"] = room.offers_made;
  json["rewound_at"] = room.rewound_at;
  return api::to_line(json);
}

Room read_room(std::string_view state) {
  const Json json = Json::parse(state);
  Room room{.seq = json.at("seq"),
            .setup = json.at("setup"),
            .keys = json.at("keys"),
            .names = json.at("names"),
            .score = json.at("score"),
            .game = json.at("game"),
            .first = json.at("first"),
            .turn = json.at("turn"),
            .moves = json.at("history"),
            .offers_made = json.at("offers_made"),
            .rewound_at = json.at("rewound_at")};
  if (const Json& clock = json.at("clock"); !clock.is_null()) {
    room.clock = {clock.at("initial"), clock.at("increment"), clock.at("left"),
                  optional_at<Millis>(clock, "since")};
  }
  if (const Json& offer = json.at("offer"); !offer.is_null()) {
    room.offer = {offer.at("type"), offer.at("by"), offer.at("seq")};
  }
  if (json.at("result") != "open") {
    room.game_end = {json.at("result"), json.at("reason"), optional_at<Player>(json, "winner")};
  }
  return room;
}

}  // namespace quadrille::server
