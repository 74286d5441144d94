#include "server/store/store.h"

#include <chrono>

#include "core/text.h"

namespace quadrille::server {
namespace {

template <class T>
Parameter or_null(const std::optional<T>& value) {
  return value ? Parameter(*value) : Parameter();
}

}  // namespace

Millis now() {
  return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

std::optional<std::string> Store::state_of(const std::string& room) {
  auto rows = sql_.run("SELECT state FROM rooms WHERE id = $1", {room});
  if (rows.empty()) return std::nullopt;
  return std::move(rows[0][0]);
}

std::optional<std::int64_t> Store::seq_of(const std::string& room, const std::string& action) {
  const auto rows =
      sql_.run("SELECT seq FROM events WHERE room = $1 AND action = $2", {room, action});
  if (rows.empty()) return std::nullopt;
  return std::stoll(rows[0][0]);
}

std::vector<StoredEvent> Store::events_after(const std::string& room, std::int64_t seq, int most) {
  std::vector<StoredEvent> events;
  for (Row& row :
       sql_.run("SELECT seq, body FROM events WHERE room = $1 AND seq > $2 ORDER BY seq LIMIT $3",
                {room, seq, most})) {
    events.push_back({std::stoll(row[0]), std::move(row[1])});
  }
  return events;
}

bool Store::append(const StoredRoom& room, const StoredEvent& event,
                   const std::optional<std::string>& action) {
  const char* const statement =
      event.seq == 1 ? "INSERT INTO rooms VALUES ($1, $2, $3, $4, $5) RETURNING id"
                     : "UPDATE rooms SET seq = $2, state = $3, deadline = $4, touched = $5 "
                       "WHERE id = $1 AND seq + 1 = $2 RETURNING id";
  if (sql_.run(statement, {room.id, event.seq, room.state, or_null(room.deadline), now()})
          .empty()) {
    return false;
  }
  sql_.run("INSERT INTO events VALUES ($1, $2, $3, $4)",
           {room.id, event.seq, or_null(action), event.body});
  tell_others(room.id);
  return true;
}

std::vector<std::string> Store::rooms_past_deadline() {
  std::vector<std::string> rooms;
  for (Row& row :
       sql_.run("SELECT id FROM rooms WHERE deadline <= $1 ORDER BY deadline LIMIT 200", {now()})) {
    rooms.push_back(std::move(row[0]));
  }
  return rooms;
}

// Only some, so that no move waits long behind it.
void Store::delete_some_rooms_untouched_since(Millis time) {
  sql_.run(
      "DELETE FROM rooms WHERE touched < $1 AND id IN "
      "(SELECT id FROM rooms WHERE touched < $1 ORDER BY touched LIMIT 20)",
      {time});
}

void Store::renew_lease(Millis span) {
  // Long enough after its lease that a process cut off from the database finds its rows again.
  constexpr Millis kForgottenAfter = 3'600'000;
  sql_.run("INSERT INTO processes VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET alive_until = $2",
           {process_, now() + span});
  for (const Row& dead : sql_.run("DELETE FROM processes WHERE alive_until < $1 RETURNING id",
                                  {now() - kForgottenAfter})) {
    sql_.run("DELETE FROM presence WHERE process = $1", {dead[0]});
  }
}

void Store::set_presence(const std::string& room, const Presence& own) {
  if (own == Presence{}) {
    sql_.run("DELETE FROM presence WHERE room = $1 AND process = $2", {room, process_});
  } else {
    sql_.run(
        "INSERT INTO presence VALUES ($1, $2, $3, $4, $5) ON CONFLICT (room, process) "
        "DO UPDATE SET host = $3, guest = $4, spectators = $5",
        {room, process_, own.host, own.guest, own.spectators});
  }
  tell_others(room);
}

Presence Store::presence_elsewhere(const std::string& room) {
  Presence sum;
  for (const Row& row : sql_.run(
           "SELECT host, guest, spectators FROM presence JOIN processes ON processes.id = process "
           "WHERE room = $1 AND process <> $2 AND alive_until > $3",
           {room, process_, now()})) {
    sum.host += std::stoll(row[0]);
    sum.guest += std::stoll(row[1]);
    sum.spectators += std::stoll(row[2]);
  }
  return sum;
}

void Store::tell_others(const std::string& room) { sql_.notify(concat(process_, ' ', room)); }

}  // namespace quadrille::server
