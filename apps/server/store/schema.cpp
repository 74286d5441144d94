#include "server/store/schema.h"

#include <array>
#include <stdexcept>

#include "core/text.h"

namespace quadrille::server {
namespace {

// Append only: migration n is entry n - 1. Times are milliseconds since 1970.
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
});

}  // namespace

void migrate(Sql& sql) {
  sql.begin();
  sql.lock_schema();
  sql.run("CREATE TABLE IF NOT EXISTS migrations (number BIGINT PRIMARY KEY)");
  const auto done = std::stoll(sql.run("SELECT COALESCE(MAX(number), 0) FROM migrations")[0][0]);
  if (done > std::ssize(kMigrations)) {
    throw std::runtime_error(concat("the database has schema version ", done,
                                    ", and this Quadrille knows up to ", kMigrations.size()));
  }
  for (std::int64_t number = done + 1; number <= std::ssize(kMigrations); ++number) {
    for (const std::string_view statement : split(kMigrations.at(number - 1), ';')) {
      sql.run(std::string(statement));
    }
    sql.run("INSERT INTO migrations VALUES ($1)", {number});
  }
  sql.commit();
}

}  // namespace quadrille::server
