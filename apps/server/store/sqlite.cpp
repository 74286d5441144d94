#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <filesystem>
#include <unordered_map>

#include "core/text.h"
#include "server/store/checkpointer.h"
#include "server/store/sql.h"

namespace quadrille::server {
namespace {

constexpr int kBusyMilliseconds = 2000;

SQLite::Database open_file(const std::string& path) {
  if (const auto folder = std::filesystem::path(path).parent_path(); !folder.empty()) {
    std::filesystem::create_directories(folder);
  }
  return {path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, kBusyMilliseconds};
}

class Sqlite final : public Sql {
 public:
  explicit Sqlite(const std::string& path) : database_(open_file(path)) {
    database_.exec(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        "PRAGMA cache_size = -32768; PRAGMA temp_store = MEMORY;"
        "PRAGMA journal_size_limit = 67108864");  // The log grows while a backup reads.
  }

  std::vector<Rows> ask_all(const std::vector<Statement>& statements) override {
    std::vector<Rows> answers;
    answers.reserve(statements.size());
    for (const Statement& statement : statements) answers.push_back(run(statement));
    return answers;
  }
  void tell(const Statement& statement) override { run(statement); }

  // Taking the write lock at once waits for a backup tool, where an upgrade would fail.
  void begin() override { run({"BEGIN IMMEDIATE"}); }
  void commit() override { run({"COMMIT"}); }

  [[nodiscard]] bool is_shared() const override { return false; }
  void lock(const std::vector<std::string>& /*names*/) override {}
  void notify(std::string /*message*/) override {}
  void take_time() override {}

 private:
  Rows run(const Statement& wanted) {
    auto found = prepared_.find(wanted.text);
    if (found == prepared_.end()) {
      found = prepared_.try_emplace(wanted.text, database_, std::string(wanted.text)).first;
    }
    SQLite::Statement& statement = found->second;
    statement.reset();
    for (int number = 1; const Parameter& parameter : wanted.parameters) {
      std::visit([&](const auto& value) { statement.bind(concat('$', number), value); }, parameter);
      ++number;
    }
    Rows rows;
    while (statement.executeStep()) {
      Row& row = rows.emplace_back();
      for (int column = 0; column < statement.getColumnCount(); ++column) {
        row.push_back(statement.getColumn(column).getString());
      }
    }
    return rows;
  }

  SQLite::Database database_;
  Checkpointer checkpointer_{database_};
  std::unordered_map<std::string_view, SQLite::Statement> prepared_;
};

}  // namespace

std::unique_ptr<Sql> open_sqlite(const std::string& path) { return std::make_unique<Sqlite>(path); }

// The lock is on a file beside the database, which backups must still be able to read.
Result<std::shared_ptr<void>> reserve_sqlite(const std::string& path) {
  if (path == ":memory:") return nullptr;
  try {
    const std::string beside = std::filesystem::weakly_canonical(path).string() + "-lock";
    auto holder = std::make_shared<SQLite::Database>(open_file(beside));
    holder->exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    return holder;
  } catch (const SQLite::Exception& failure) {
    if (failure.getErrorCode() != SQLITE_BUSY) return nullptr;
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
