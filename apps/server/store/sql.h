#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// The little of SQL that the store needs, so that its statements are written once for both
// databases.
namespace quadrille::server {

using Parameter = std::variant<std::monostate, std::int64_t, std::string>;
using Row = std::vector<std::string>;  // NULL reads as "".

// One connection, for one thread. Everything throws when the database fails.
class Sql {
 public:
  virtual ~Sql() = default;

  // Parameters are written $1, $2, ... A statement that starts with SELECT may not write or lock.
  virtual std::vector<Row> run(const std::string& statement,
                               std::initializer_list<Parameter> parameters = {}) = 0;

  virtual void begin() = 0;
  // Returns once the changes are on the disk.
  virtual void commit() = 0;
  // Keeps other processes from changing the schema until the commit.
  virtual void lock_schema() = 0;
  // Tells other processes, if it can, after the commit. A message holds no comma.
  virtual void notify(const std::string& message) = 0;
};

[[nodiscard]] bool is_postgres(const std::string& address);

[[nodiscard]] std::unique_ptr<Sql> open_sqlite(const std::string& path);
[[nodiscard]] std::unique_ptr<Sql> open_postgres(const std::string& url);

// Calls `heard` with each message of `notify`, and with none once it listens, since any may have
// been missed before. Returns when `stopping` is set, and throws when the connection is lost.
void listen_to_postgres(const std::string& url, const std::atomic<bool>& stopping,
                        const std::function<void(std::optional<std::string>)>& heard);

}  // namespace quadrille::server
