#include "server/store/store.h"

#include "core/text.h"

namespace quadrille::server {
namespace {

constexpr Millis kLease = 15'000;
// Long enough after its lease that a process cut off from the database finds its rows again.
constexpr Millis kForgottenAfter = 3'600'000;

constexpr std::string_view kReadRooms = R"(
    SELECT rooms.id, kind, seq, touched, CASE WHEN item.value ->> 1 = 'state' THEN state END
    FROM json_each($1) AS item CROSS JOIN rooms WHERE rooms.id = item.value ->> 0)";
constexpr std::string_view kReadEvents = R"(
    SELECT room, seq, body FROM json_each($1) AS item CROSS JOIN events
    WHERE room = item.value ->> 0
      AND seq > CAST(item.value ->> 1 AS BIGINT) AND seq <= CAST(item.value ->> 2 AS BIGINT)
    ORDER BY seq)";
constexpr std::string_view kReadActions = R"(
    SELECT room, seq, action FROM json_each($1) AS item CROSS JOIN events
    WHERE room = item.value ->> 0 AND action = item.value ->> 1)";
constexpr std::string_view kReadPresence = R"(
    SELECT room, players, spectators FROM json_each($1) AS item CROSS JOIN presence
    WHERE room = item.value ->> 0 AND process <> $2
      AND (SELECT seen FROM processes WHERE processes.id = process) > $3)";

constexpr std::string_view kWriteRooms = R"(
    INSERT INTO rooms (id, kind, code, seq, state, deadline, touched, checked)
    SELECT value ->> 0, value ->> 1, value ->> 2, CAST(value ->> 3 AS BIGINT), value ->> 4,
           CAST(value ->> 5 AS BIGINT), CAST(value ->> 6 AS BIGINT), CAST(value ->> 6 AS BIGINT)
    FROM json_each($1) AS item WHERE true
    ON CONFLICT (id) DO UPDATE
    SET seq = excluded.seq, deadline = excluded.deadline, touched = excluded.touched,
        state = CASE WHEN excluded.state = '' THEN rooms.state ELSE excluded.state END)";
constexpr std::string_view kWriteEvents = R"(
    INSERT INTO events
    SELECT value ->> 0, CAST(value ->> 1 AS BIGINT), value ->> 2, value ->> 3
    FROM json_each($1) AS item)";

// The statements of one round trip, each with what is done with its rows.
class Reading {
 public:
  void add(std::string_view text, const Json& items, std::function<void(Row&)> take,
           std::vector<Parameter> more = {}) {
    if (items.empty()) return;
    more.insert(more.begin(), to_ascii(items));
    statements_.push_back({text, std::move(more)});
    takers_.push_back(std::move(take));
  }

  void run(Sql& sql) {
    if (statements_.empty()) return;
    std::vector<Rows> answers = sql.ask_all(statements_);
    for (std::size_t i = 0; i < answers.size(); ++i) std::ranges::for_each(answers[i], takers_[i]);
  }

 private:
  std::vector<Statement> statements_;
  std::vector<std::function<void(Row&)>> takers_;
};

Presence presence_in(const Row& row) {
  Presence presence{.spectators = std::stoll(row[2])};
  for (const std::string_view player : words(row[1])) presence.players.insert(*parse_int(player));
  return presence;
}

}  // namespace

void Presence::add(const Presence& more) {
  players.insert(more.players.begin(), more.players.end());
  spectators += more.spectators;
}

std::string to_ascii(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

std::map<std::string, StoredRoom> Store::read(const std::map<std::string, RoomQuery>& rooms) {
  std::vector<std::string> locks;
  Json rows;
  Json events;
  Json actions;
  Json presence;
  for (const auto& [id, query] : rooms) {
    if (query.locks) locks.push_back(id);
    rows.push_back(Json::array({id, query.wants_state ? "state" : ""}));
    if (const auto after = query.events_after) {
      events.push_back(Json::array({id, *after, *after + query.most_events}));
    }
    for (const std::string& action : query.actions) actions.push_back(Json::array({id, action}));
    if (query.wants_presence && sql_.is_shared()) presence.push_back(Json::array({id}));
  }
  if (!locks.empty()) sql_.lock(locks);

  std::map<std::string, StoredRoom> found;
  // A room that is not locked may change between two statements.
  const auto in_room = [&](auto take) {
    return [&found, take](Row& row) {
      if (const auto room = found.find(row[0]); room != found.end()) take(room->second, row);
    };
  };
  Reading reading;
  reading.add(kReadRooms, rows, [&](Row& row) {
    found[row[0]] = {row[1], std::stoll(row[2]), std::move(row[4]), std::stoll(row[3])};
  });
  reading.add(kReadEvents, events, in_room([](StoredRoom& room, Row& row) {
                const std::int64_t seq = std::stoll(row[1]);
                if (seq <= room.seq) room.events.emplace_back(seq, std::move(row[2]));
              }));
  reading.add(kReadActions, actions, in_room([](StoredRoom& room, Row& row) {
                room.actions[row[2]] = std::stoll(row[1]);
              }));
  reading.add(kReadPresence, presence,
              in_room([](StoredRoom& room, Row& row) { room.elsewhere.add(presence_in(row)); }),
              {process_, now_.served - kLease});
  reading.run(sql_);
  return found;
}

void Store::write(const std::map<std::string, RoomUpdate>& rooms) {
  if (rooms.empty()) return;
  Json rows;
  Json events;
  for (const auto& [id, room] : rooms) {
    const std::int64_t seq = room.events.back().event.seq;
    rows.push_back(
        Json::array({id, room.kind, room.code, seq, room.state, room.deadline, room.touched}));
    for (const auto& [event, action] : room.events) {
      events.push_back(Json::array({id, event.seq, action, event.body}));
    }
  }
  sql_.tell({kWriteRooms, {to_ascii(rows)}});
  sql_.tell({kWriteEvents, {to_ascii(events)}});
}

void Store::set_presence(const std::string& room, const Presence& own) {
  if (!sql_.is_shared()) return;
  if (own == Presence{}) {
    sql_.tell({"DELETE FROM presence WHERE room = $1 AND process = $2", {room, process_}});
  } else {
    sql_.tell(
        {"INSERT INTO presence VALUES ($1, $2, $3, $4) ON CONFLICT (room, process) "
         "DO UPDATE SET players = $3, spectators = $4",
         {room, process_, join(own.players, " "), own.spectators}});
  }
}

void Store::tell_others(std::vector<RoomChange> changes) {
  if (!sql_.is_shared()) return;
  for (std::string& message : write_notice({process_, now_.served, std::move(changes)})) {
    sql_.notify(std::move(message));
  }
}

std::optional<std::string> Store::room_with_code(const std::string& code) {
  Rows rows = sql_.ask({"SELECT id FROM rooms WHERE code = $1", {code}});
  if (rows.empty()) return std::nullopt;
  return std::move(rows[0][0]);
}

std::vector<std::string> Store::rooms_past_deadline() {
  std::vector<std::string> rooms;
  for (Row& row : sql_.ask({"SELECT id FROM rooms WHERE deadline <= $1 ORDER BY deadline LIMIT 500",
                            {now_.served}})) {
    rooms.push_back(std::move(row[0]));
  }
  return rooms;
}

// Only some, so that no move waits long behind it.
void Store::delete_some_rooms_untouched_for(Millis span) {
  constexpr std::int64_t kEventsAtOnce = 2000;
  const Millis time = now_.served - span;
  std::vector<std::string> ids;
  Json items;
  std::int64_t events = 0;
  for (const Row& row :
       sql_.ask({"SELECT id, seq, touched FROM rooms WHERE checked < $1 ORDER BY checked LIMIT 100",
                 {time}})) {
    if (events > kEventsAtOnce) break;
    if (std::stoll(row[2]) < time) events += std::stoll(row[1]);
    ids.push_back(row[0]);
    items.push_back(Json::array({row[0]}));
  }
  if (ids.empty()) return;
  sql_.lock(ids);
  sql_.tell(
      {"DELETE FROM rooms WHERE id IN (SELECT value ->> 0 FROM json_each($1) AS item) "
       "AND touched < $2",
       {to_ascii(items), time}});
  sql_.tell(
      {"UPDATE rooms SET checked = touched "
       "WHERE id IN (SELECT value ->> 0 FROM json_each($1) AS item)",
       {to_ascii(items)}});
}

Millis Store::last_beat() {
  return std::stoll(sql_.ask({"SELECT COALESCE(MAX(seen), 0) FROM processes"})[0][0]);
}

void Store::beat() {
  sql_.tell({"INSERT INTO processes VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET seen = $2",
             {process_, now_.served}});
  tell_others({});
}

void Store::forget_dead_processes() {
  const Millis time = now_.served - kForgottenAfter;
  for (const Row& dead : sql_.ask({"SELECT id FROM processes WHERE seen < $1", {time}})) {
    sql_.tell({"DELETE FROM presence WHERE process = $1", {dead[0]}});
    sql_.tell({"DELETE FROM processes WHERE id = $1", {dead[0]}});
  }
}

}  // namespace quadrille::server
