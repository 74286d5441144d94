#include "server/rooms/room.h"

#include <algorithm>

namespace quadrille::server {
namespace {

std::string write_action(const Action& action) {
  return to_ascii(Json::array(
      {action.type, action.fields, action.by.player, action.by.is_host, action.time.served}));
}

Action read_stored_action(const StoredEvent& event) {
  Json json = Json::parse(event.body);
  Action action{
      json.at(0), std::move(json.at(1)), {.is_host = json.at(3)}, {json.at(4)}, event.seq};
  if (!json.at(2).is_null()) action.by.player = json.at(2).get<Player>();
  return action;
}

}  // namespace

Role Roster::role_of(const std::string& key) const {
  Role role{.is_host = key == host};
  if (const auto found = std::ranges::find(keys, key); found != keys.end()) {
    role.player = static_cast<Player>(found - keys.begin());
  }
  return role;
}

Player Roster::seat(std::string key, std::string name) {
  keys.push_back(std::move(key));
  names.push_back(std::move(name));
  return static_cast<Player>(keys.size()) - 1;
}

Room::Room(const MatchKind& kind, NewMatch match, std::optional<std::string> code)
    : kind_(&kind),
      code_(std::move(code)),
      roster_(std::move(match.roster)),
      match_(std::move(match.match)) {}

Room::Room(const MatchKind& kind, std::string_view state) : kind_(&kind) {
  const Json json = Json::parse(state);
  seq_ = json.at("seq");
  if (json.contains("code")) code_ = json.at("code").get<std::string>();
  roster_ = {.keys = json.at("keys"), .names = json.at("names")};
  // In schema 1 the host had the first seat, and a free seat had an empty key.
  roster_.host = json.contains("host") ? json.at("host").get<std::string>() : roster_.keys.at(0);
  std::erase(roster_.keys, "");
  roster_.names.resize(roster_.keys.size());
  match_ = kind.restore(json);
}

Result<std::int64_t> Room::act(Action action, const std::optional<std::string>& name,
                               RoomUpdate& update) {
  if (seq_ >= kind_->most_events && action.type != Action::kTime) {
    return fail("room.worn_out", "a room holds at most {most} events; open a new one",
                {{"most", kind_->most_events}});
  }
  action.seq = seq_ + 1;
  if (action.type != Action::kCreate) {
    if (const auto applied = match_->apply(roster_, action); !applied) return pass_on(applied);
  }
  seq_ = action.seq;

  const auto announcement = match_->announcement(roster_, action);
  update.events.push_back(
      {{seq_, announcement ? to_ascii(*announcement) : write_action(action)}, name});
  if (auto state = match_->snapshot(action)) {
    state->update(
        {{"seq", seq_}, {"host", roster_.host}, {"keys", roster_.keys}, {"names", roster_.names}});
    update.state = to_ascii(with_code(*std::move(state)));
  }
  update.kind = kind_->name;
  update.code = code_;
  update.deadline = match_->deadline();
  update.touched = action.time.served;
  return seq_;
}

void Room::replay(const StoredEvent& event) {
  if (event.seq <= seq_) return;
  // An action that a later release would refuse is passed over, by every process alike.
  std::ignore = match_->apply(roster_, read_stored_action(event));
  seq_ = event.seq;
}

Result<Json> Room::welcome(const std::string& key) const {
  return match_->welcome(roster_.role_of(key)).transform([this](Json json) {
    return with_code(std::move(json));
  });
}

Json Room::summary(const std::string& key, Instant now) const {
  return with_code(
      api::with_details({{"seq", seq_}}, match_->summary(roster_, roster_.role_of(key), now)));
}

StoredEvent Room::digest(std::int64_t after) const {
  Json json = match_->digest(roster_, after);
  if (after == 0) json = with_code(std::move(json));
  return {seq_, api::to_line(json)};
}

Json Room::with_code(Json json) const {
  if (code_) json["code"] = *code_;
  return json;
}

std::unexpected<Error> no_such_room() {
  return fail("room.not_found", "there is no such room; it may have expired");
}

}  // namespace quadrille::server
