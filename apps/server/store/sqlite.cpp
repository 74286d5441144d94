#include <sqlite3.h>

#include <filesystem>

#include "server/store/checkpointer.h"
#include "server/store/sql.h"

namespace quadrille::server {
namespace {

class Sqlite final : public Sql {
 public:
  explicit Sqlite(const std::string& path) : database_(path) {
    database_.run_script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        "PRAGMA cache_size = -32768; PRAGMA temp_store = MEMORY;"
        "PRAGMA journal_size_limit = 67108864");  // The log grows while a backup reads.
  }

  std::vector<Rows> ask_all(const std::vector<Statement>& statements) override {
    std::vector<Rows> answers;
    answers.reserve(statements.size());
    for (const Statement& statement : statements) answers.push_back(database_.run(statement));
    return answers;
  }
  void tell(const Statement& statement) override { database_.run(statement); }

  // Taking the write lock at once waits for a backup tool, where an upgrade would fail.
  void begin() override { database_.run({"BEGIN IMMEDIATE"}); }
  void commit() override { database_.run({"COMMIT"}); }

  [[nodiscard]] bool is_shared() const override { return false; }
  void lock(const std::vector<std::string>& /*names*/) override {}
  void notify(std::string /*message*/) override {}
  void take_time() override {}

 private:
  SqliteFile database_;
  Checkpointer checkpointer_{database_};
};

}  // namespace

std::unique_ptr<Sql> open_sqlite(const std::string& path) { return std::make_unique<Sqlite>(path); }

// The lock is on a file beside the database, which backups must still be able to read.
Result<std::shared_ptr<void>> reserve_sqlite(const std::string& path) {
  if (path == ":memory:") return nullptr;
  try {
    const std::string beside = std::filesystem::weakly_canonical(path).string() + "-lock";
    auto holder = std::make_shared<SqliteFile>(beside);
    holder->run_script("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    return holder;
  } catch (const SqliteFailure& failure) {
    if (failure.code != SQLITE_BUSY) return nullptr;
  } catch (const std::filesystem::filesystem_error&) {
    return nullptr;  // Opening the database itself will fail, and say why.
  }
  return fail("serve.database_taken",
              "another Quadrille is serving from {path}, and two on one SQLite file would not hear "
              "of each other's moves. Stop it, name another file with --db, or give both a "
              "PostgreSQL database",
              {{"path", path}});
}

}  // namespace quadrille::server
