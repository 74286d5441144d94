#pragma once

#include <memory>
#include <optional>
#include <string>

#include "server/rooms/match.h"
#include "server/store/store.h"

namespace quadrille::server {

// Seats, a match, and the count of the events that have made them what they are.
class Room {
 public:
  Room(const MatchKind& kind, NewMatch match, std::optional<std::string> code);
  // From the state that `act` gave to be stored.
  Room(const MatchKind& kind, std::string_view state);

  // Adds the next event to `update`, or refuses and changes nothing. Gives the event's seq.
  Result<std::int64_t> act(Action action, const std::optional<std::string>& name,
                           RoomUpdate& update);
  // An event that `act` gave, here or in another process.
  void replay(const StoredEvent& event);

  [[nodiscard]] const MatchKind& kind() const { return *kind_; }
  [[nodiscard]] std::int64_t seq() const { return seq_; }
  [[nodiscard]] const Roster& roster() const { return roster_; }
  [[nodiscard]] const Match& match() const { return *match_; }

  // The match's own, with what the room adds.
  [[nodiscard]] Result<Json> welcome(const std::string& key) const;
  [[nodiscard]] Json summary(const std::string& key, Instant now) const;
  [[nodiscard]] StoredEvent digest(std::int64_t after) const;

 private:
  [[nodiscard]] Json with_code(Json json) const;

  const MatchKind* kind_;
  std::int64_t seq_ = 0;
  std::optional<std::string> code_;
  Roster roster_;
  std::unique_ptr<Match> match_;
};

[[nodiscard]] std::unexpected<Error> no_such_room();

}  // namespace quadrille::server
