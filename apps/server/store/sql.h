#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <variant>
#include <vector>

#include "core/error.h"

// The little of SQL that the store needs, so that its statements are written once for both
// databases.
namespace quadrille::server {

using Parameter = std::variant<std::int64_t, std::string>;
using Row = std::vector<std::string>;  // NULL reads as "".
using Rows = std::vector<Row>;

// Parameters are written $1, $2, ... To work on many rows at once, pass them as a JSON list and
// read it with json_each($1). Text must be ASCII, which every database encoding can hold.
struct Statement {
  std::string_view text;  // It must outlive the connection.
  std::vector<Parameter> parameters;
};

// The database has not answered in time, so it is no use asking again at once.
struct Stalled : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// One connection, for one thread. Everything throws when the database fails.
class Sql {
 public:
  virtual ~Sql() = default;

  // The rows of each statement, in one round trip.
  virtual std::vector<Rows> ask_all(const std::vector<Statement>& statements) = 0;
  Rows ask(const Statement& statement) { return std::move(ask_all({statement}).front()); }
  // For a statement whose answer is not needed. It may wait for the next round trip.
  virtual void tell(const Statement& statement) = 0;

  virtual void begin() = 0;
  // Returns once the changes are on the disk.
  virtual void commit() = 0;

  // Whether other processes may use the database too. If not, the next two do nothing.
  [[nodiscard]] virtual bool is_shared() const = 0;
  // Until the commit, keeps other processes from locking any of these names.
  virtual void lock(const std::vector<std::string>& names) = 0;
  // Tells the other processes after the commit. A message has at most kLongestMessage bytes.
  virtual void notify(std::string message) = 0;
  // Lifts the deadline on answers until the commit.
  virtual void take_time() = 0;
};

inline constexpr std::size_t kLongestMessage = 7900;

// Without it, the functions below that need it are not defined.
inline constexpr bool kHasPostgres = QUADRILLE_HAS_POSTGRES;

[[nodiscard]] inline bool is_postgres(const std::string& address) {
  return address.starts_with("postgresql://") || address.starts_with("postgres://");
}

[[nodiscard]] std::unique_ptr<Sql> open_sqlite(const std::string& path);
// A request to stop ends every wait.
[[nodiscard]] std::unique_ptr<Sql> open_postgres(const std::string& url, std::stop_token stop);

// Keeps other servers off a SQLite file for as long as the result is held. They could not tell each
// other of their changes.
[[nodiscard]] Result<std::shared_ptr<void>> reserve_sqlite(const std::string& path);

// Calls `heard` with each message of `notify`, and with none once it listens, since any may have
// been missed before. It ends only by throwing: on a stop, or when the connection is lost.
[[noreturn]] void listen_to_postgres(const std::string& url, const std::stop_token& stop,
                                     const std::function<void(std::optional<std::string>)>& heard);

}  // namespace quadrille::server
