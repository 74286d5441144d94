#pragma once

// What a room asks of whatever is played in it. The kinds are in matches/.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/rooms/fields.h"
#include "server/store/served_clock.h"

namespace quadrille::server {

using Player = int;  // The number of a seat.

// What someone is to a room. A spectator is neither.
struct Role {
  std::optional<Player> player;
  bool is_host = false;
};

// People are known by their keys, which are the hashes of their secrets.
struct Roster {
  std::string host;  // Made the room, and need not have a seat.
  std::vector<std::string> keys;
  std::vector<std::string> names;

  [[nodiscard]] Role role_of(const std::string& key) const;
  Player seat(std::string key, std::string name);
};

// Besides those that a match reads from requests, there are three that its room makes.
struct Action {
  static constexpr std::string_view kCreate = "create";
  static constexpr std::string_view kJoin = "join";  // With "key" and "name".
  static constexpr std::string_view kTime = "time";  // The deadline has come.

  std::string type;
  Json fields = Json::object();
  Role by;
  Instant time;
  std::int64_t seq = 0;  // Of the event that it becomes.
};

class Match {
 public:
  virtual ~Match() = default;

  // A refusal must change nothing. The same actions must always give the same match.
  [[nodiscard]] virtual Result<void> apply(Roster& roster, const Action& action) = 0;
  [[nodiscard]] virtual std::optional<Millis> deadline() const = 0;

  // All that its kind needs to restore it, if `last` is a good action to store that after. A room
  // replays the actions since the latest such.
  [[nodiscard]] virtual std::optional<Json> snapshot(const Action& last) const = 0;
  // The event that everyone hears of an action just applied. A crowd's match has none.
  [[nodiscard]] virtual std::optional<Json> announcement(const Roster& /*roster*/,
                                                         const Action& /*action*/) const {
    return std::nullopt;
  }
  // What has changed in a crowd's match since the event `after`.
  [[nodiscard]] virtual Json digest(const Roster& /*roster*/, std::int64_t /*after*/) const {
    return {};
  }

  // The answers to someone who makes or joins the room, and to GET.
  [[nodiscard]] virtual Result<Json> welcome(Role role) const = 0;
  [[nodiscard]] virtual Json summary(const Roster& roster, Role role, Instant now) const = 0;
  [[nodiscard]] virtual std::string_view game() const = 0;
  // Whether the room's code leads to it.
  [[nodiscard]] virtual bool is_open() const { return false; }
};

// A match that has not begun, and the seats that are taken in it.
struct NewMatch {
  std::unique_ptr<Match> match;
  Roster roster;
};

struct MatchKind {
  std::string_view name;  // As it is stored.
  std::string_view noun;  // Of its rooms in routes and answers: "/api/races", {"race": ...}.
  // A crowd has a short code to get in by. It hears digests at intervals, and not every event.
  bool is_crowd = false;
  std::int64_t most_events = 0;

  Result<NewMatch> (*create)(Fields& request, const std::string& host) = nullptr;
  std::unique_ptr<Match> (*restore)(const Json& snapshot) = nullptr;
  // The type and the fields. What is wrong with them stays in `request`.
  Action (*read_action)(Fields& request) = nullptr;
};

}  // namespace quadrille::server
