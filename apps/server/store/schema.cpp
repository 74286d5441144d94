#include "server/store/schema.h"

#include <array>
#include <stdexcept>

#include "core/text.h"

namespace quadrille::server {
namespace {

// Append only: migration n is entry n - 1. Times are those of the ServedClock.
constexpr auto kMigrations = std::to_array<std::string_view>({
    R"(CREATE TABLE rooms (
         id TEXT PRIMARY KEY,
         seq BIGINT NOT NULL,
         state TEXT NOT NULL,
         deadline BIGINT,
         touched BIGINT NOT NULL);
       CREATE INDEX rooms_by_deadline ON rooms (deadline) WHERE deadline IS NOT NULL;
       CREATE INDEX rooms_by_touched ON rooms (touched);
       CREATE TABLE events (
         room TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
         seq BIGINT NOT NULL,
         action TEXT,
         body TEXT NOT NULL,
         PRIMARY KEY (room, seq),
         UNIQUE (room, action));
       CREATE TABLE processes (id TEXT PRIMARY KEY, alive_until BIGINT NOT NULL);
       CREATE TABLE presence (
         room TEXT NOT NULL,
         process TEXT NOT NULL,
         host BIGINT NOT NULL,
         guest BIGINT NOT NULL,
         spectators BIGINT NOT NULL,
         PRIMARY KEY (room, process)))",
    // Schema 1 had the system's time, so the served time goes on from its last event. `touched` is
    // no longer indexed, which makes a move cheaper: `checked` is its value when expiry last
    // looked.
    R"(ALTER TABLE rooms ADD COLUMN kind TEXT NOT NULL DEFAULT 'turns';
       ALTER TABLE rooms ADD COLUMN code TEXT;
       ALTER TABLE rooms ADD COLUMN checked BIGINT NOT NULL DEFAULT 0;
       CREATE UNIQUE INDEX rooms_by_code ON rooms (code) WHERE code IS NOT NULL;
       CREATE INDEX rooms_by_checked ON rooms (checked);
       DROP TABLE processes;
       CREATE TABLE processes (id TEXT PRIMARY KEY, seen BIGINT NOT NULL);
       INSERT INTO processes SELECT '', COALESCE(MAX(touched), 0) FROM rooms;
       DROP INDEX rooms_by_touched;
       DROP TABLE presence;
       CREATE TABLE presence (
         room TEXT NOT NULL,
         process TEXT NOT NULL,
         players TEXT NOT NULL,
         spectators BIGINT NOT NULL,
         PRIMARY KEY (room, process));
       CREATE TABLE searches (
         id TEXT PRIMARY KEY,
         seeker TEXT NOT NULL,
         wish TEXT NOT NULL,
         seen BIGINT NOT NULL,
         room TEXT);
       CREATE INDEX searches_by_wish ON searches (wish, seen))",
});

}  // namespace

void migrate(Sql& sql) {
  sql.begin();
  sql.take_time();
  sql.lock({"quadrille"});
  sql.tell({"CREATE TABLE IF NOT EXISTS migrations (number BIGINT PRIMARY KEY)"});
  const auto done = std::stoll(sql.ask({"SELECT COALESCE(MAX(number), 0) FROM migrations"})[0][0]);
  if (done > std::ssize(kMigrations)) {
    throw std::runtime_error(concat("the database has schema version ", done,
                                    ", and this Quadrille knows up to ", kMigrations.size()));
  }
  for (std::int64_t number = done + 1; number <= std::ssize(kMigrations); ++number) {
    for (const std::string_view text : split(kMigrations.at(number - 1), ';')) sql.tell({text});
    sql.tell({"INSERT INTO migrations VALUES ($1)", {number}});
  }
  sql.commit();
}

}  // namespace quadrille::server
