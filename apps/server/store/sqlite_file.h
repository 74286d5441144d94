#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>

#include "server/store/sql.h"

struct sqlite3;
struct sqlite3_stmt;

namespace quadrille::server {

struct SqliteFailure : std::runtime_error {
  explicit SqliteFailure(sqlite3* connection);

  int code;
};

// One connection, through SQLite's C interface: no wrapper of it is built for every system.
class SqliteFile {
 public:
  // Makes the file, and its folders, if they are missing.
  explicit SqliteFile(const std::string& path);

  void run_script(const char* statements);
  Rows run(const Statement& statement);

  [[nodiscard]] sqlite3* handle() const { return connection_.get(); }
  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  using Prepared = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

  sqlite3_stmt* prepare(std::string_view text);
  void check(int code) const;

  std::string path_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  std::unordered_map<std::string_view, Prepared> prepared_;
};

}  // namespace quadrille::server
