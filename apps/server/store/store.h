#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/store/sql.h"

namespace quadrille::server {

using Millis = std::int64_t;  // A span, or a time since 1970.

[[nodiscard]] Millis now();

struct StoredEvent {
  std::int64_t seq = 0;
  std::string body;
};

// A room as its last event left it, so that judging a move reads one row however long the game.
struct StoredRoom {
  std::string id;
  std::string state;
  std::optional<Millis> deadline;
};

// Counts of open streams.
struct Presence {
  std::int64_t host = 0;
  std::int64_t guest = 0;
  std::int64_t spectators = 0;

  bool operator==(const Presence&) const = default;
};

struct News {
  std::vector<StoredEvent> events;
  Presence elsewhere;  // At the other processes.
};

// The tables, within one transaction. It knows nothing of what a room's state or an event says.
class Store {
 public:
  Store(Sql& sql, const std::string& process) : sql_(sql), process_(process) {}

  [[nodiscard]] std::optional<std::string> state_of(const std::string& room);
  [[nodiscard]] std::optional<std::int64_t> seq_of(const std::string& room,
                                                   const std::string& action);
  // With at most `most` of the events that follow the seq `after`. None if there is no such room.
  [[nodiscard]] std::optional<News> news_of(const std::string& room, std::int64_t after, int most);

  // Event 1 makes the room. False if this seq is taken, or `action` is already stored.
  [[nodiscard]] bool append(const StoredRoom& room, const StoredEvent& event,
                            const std::optional<std::string>& action);

  [[nodiscard]] std::vector<std::string> rooms_past_deadline();
  void delete_some_rooms_untouched_since(Millis time);

  // This process's listeners count only while its lease runs, so a killed one is soon forgotten.
  void renew_lease(Millis span);
  void set_presence(const std::string& room, const Presence& own);

 private:
  void tell_others(const std::string& room);

  Sql& sql_;
  const std::string& process_;
};

}  // namespace quadrille::server
