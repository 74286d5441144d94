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

// One statement, since with PostgreSQL a round trip costs several times the work that it asks for.
std::optional<News> Store::news_of(const std::string& room, std::int64_t after, int most) {
  std::vector<Row> rows = sql_.run(
      R"(SELECT hosts, guests, watchers, events.seq, body
         FROM rooms
         CROSS JOIN (SELECT COALESCE(SUM(host), 0) AS hosts, COALESCE(SUM(guest), 0) AS guests,
                            COALESCE(SUM(spectators), 0) AS watchers
                     FROM presence JOIN processes ON processes.id = process
                     WHERE room = $1 AND process <> $2 AND alive_until > $3) AS elsewhere
         LEFT JOIN events ON room = $1 AND events.seq > $4 AND events.seq <= $4 + $5
         WHERE rooms.id = $1
         ORDER BY events.seq)",
      {room, process_, now(), after, most});
  if (rows.empty()) return std::nullopt;
  News news{.elsewhere = {std::stoll(rows[0][0]), std::stoll(rows[0][1]), std::stoll(rows[0][2])}};
  for (Row& row : rows) {
    if (!row[3].empty()) news.events.push_back({std::stoll(row[3]), std::move(row[4])});
  }
  return news;
}

bool Store::append(const StoredRoom& room, const StoredEvent& event,
                   const std::optional<std::string>& action) {
  const Parameter deadline = or_null(room.deadline);
  if (event.seq == 1) {
    sql_.run("INSERT INTO rooms VALUES ($1, 1, $2, $3, $4)",
             {room.id, room.state, deadline, now()});
  } else {
    const auto updated = sql_.run(
        R"(UPDATE rooms SET seq = $2, state = $3, deadline = $4, touched = $5
           WHERE id = $1 AND seq + 1 = $2
             AND NOT EXISTS (SELECT 1 FROM events WHERE room = $1 AND action = $6)
           RETURNING id)",
        {room.id, event.seq, room.state, deadline, now(), or_null(action)});
    if (updated.empty()) return false;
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

void Store::tell_others(const std::string& room) { sql_.notify(concat(process_, ' ', room)); }

}  // namespace quadrille::server
