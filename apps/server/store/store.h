#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "api/json.h"
#include "server/store/notice.h"
#include "server/store/sql.h"

namespace quadrille::server {

// Who has a stream open.
struct Presence {
  std::set<int> players;
  std::int64_t spectators = 0;

  void add(const Presence& more);
  bool operator==(const Presence&) const = default;
};

// What is to be read of a room, besides its row.
struct RoomQuery {
  bool locks = false;  // Whether it may be changed.
  bool wants_state = false;
  bool wants_presence = false;
  std::optional<std::int64_t> events_after;
  std::int64_t most_events = 0;
  std::vector<std::string> actions;
};

struct StoredRoom {
  std::string kind;
  std::int64_t seq = 0;
  std::string state;  // As some event left it. Those that follow have to be replayed.
  Millis touched = 0;
  std::vector<StoredEvent> events;
  std::map<std::string, std::int64_t>
      actions;         // The seq of each that was asked for, and is stored.
  Presence elsewhere;  // At the other processes.
};

struct NewEvent {
  StoredEvent event;
  std::optional<std::string> action;
};

// A room after its new events. The first event makes the room.
struct RoomUpdate {
  std::string kind;
  std::optional<std::string> code;
  std::string state;  // Empty to keep the stored one.
  std::optional<Millis> deadline;
  Millis touched = 0;
  std::vector<NewEvent> events;
};

// JSON on one line, as the database and its messages can hold it.
[[nodiscard]] std::string to_ascii(const Json& json);

// The tables of rooms, within one transaction. It knows nothing of what a state or an event says.
// It works on many rooms at once, since with PostgreSQL a statement costs more than its rows.
class Store {
 public:
  Store(Sql& sql, const std::string& process, Instant now)
      : sql_(sql), process_(process), now_(now) {}

  [[nodiscard]] Sql& sql() { return sql_; }
  [[nodiscard]] Instant now() const { return now_; }

  // Those that exist.
  [[nodiscard]] std::map<std::string, StoredRoom> read(
      const std::map<std::string, RoomQuery>& rooms);
  // Each room must have been locked, or be new.
  void write(const std::map<std::string, RoomUpdate>& rooms);
  // It counts only while this process beats, so a killed one's listeners are soon forgotten.
  void set_presence(const std::string& room, const Presence& own);
  void tell_others(std::vector<RoomChange> changes);

  [[nodiscard]] std::optional<std::string> room_with_code(const std::string& code);
  [[nodiscard]] std::vector<std::string> rooms_past_deadline();
  void delete_some_rooms_untouched_for(Millis span);

  // The latest time of any process, running or not.
  [[nodiscard]] Millis last_beat();
  void beat();
  void forget_dead_processes();

 private:
  Sql& sql_;
  const std::string& process_;
  Instant now_;
};

}  // namespace quadrille::server
