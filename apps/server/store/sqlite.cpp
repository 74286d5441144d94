#include <SQLiteCpp/SQLiteCpp.h>

#include <filesystem>
#include <unordered_map>

#include "core/text.h"
#include "server/store/checkpointer.h"
#include "server/store/sql.h"

namespace quadrille::server {
namespace {

constexpr int kBusyMilliseconds = 5000;

class Sqlite final : public Sql {
 public:
  explicit Sqlite(const std::string& path)
      : database_(path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, kBusyMilliseconds) {
    database_.exec(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        "PRAGMA cache_size = -32768;"
        "PRAGMA journal_size_limit = 67108864");  // The log grows while a backup reads.
  }

  std::vector<Row> run(const std::string& text,
                       std::initializer_list<Parameter> parameters) override {
    SQLite::Statement& statement = prepared_.try_emplace(text, database_, text).first->second;
    statement.reset();
    for (int number = 1; const Parameter& parameter : parameters) {
      bind(statement, concat('$', number++), parameter);
    }
    std::vector<Row> rows;
    while (statement.executeStep()) {
      Row& row = rows.emplace_back();
      for (int column = 0; column < statement.getColumnCount(); ++column) {
        row.push_back(statement.getColumn(column).getString());
      }
    }
    return rows;
  }

  // Taking the write lock at once makes a second process wait, where an upgrade would fail.
  void begin() override { run("BEGIN IMMEDIATE", {}); }
  void commit() override { run("COMMIT", {}); }
  void lock_schema() override {}
  void notify(const std::string& /*message*/) override {}

 private:
  static void bind(SQLite::Statement& statement, const std::string& name, const Parameter& value) {
    if (const auto* number = std::get_if<std::int64_t>(&value))
      return statement.bind(name, *number);
    if (const auto* text = std::get_if<std::string>(&value)) return statement.bind(name, *text);
    statement.bind(name);
  }

  SQLite::Database database_;
  Checkpointer checkpointer_{database_};
  std::unordered_map<std::string, SQLite::Statement> prepared_;
};

}  // namespace

std::unique_ptr<Sql> open_sqlite(const std::string& path) {
  if (const auto folder = std::filesystem::path(path).parent_path(); !folder.empty()) {
    std::filesystem::create_directories(folder);
  }
  return std::make_unique<Sqlite>(path);
}

}  // namespace quadrille::server
