#include "server/store/sqlite_file.h"

#include <sqlite3.h>

#include <filesystem>

#include "core/text.h"

namespace quadrille::server {
namespace {

constexpr int kBusyMilliseconds = 2000;

int bind_parameter(sqlite3_stmt* statement, int index, const Parameter& parameter) {
  const auto* const text = std::get_if<std::string>(&parameter);
  if (text == nullptr)
    return sqlite3_bind_int64(statement, index, std::get<std::int64_t>(parameter));
  return sqlite3_bind_text64(statement, index, text->data(), text->size(), SQLITE_STATIC,
                             SQLITE_UTF8);
}

std::string text_of(sqlite3_stmt* statement, int column) {
  const auto* const bytes = static_cast<const char*>(sqlite3_column_blob(statement, column));
  return {bytes, bytes + sqlite3_column_bytes(statement, column)};
}

}  // namespace

SqliteFailure::SqliteFailure(sqlite3* connection)
    : runtime_error(sqlite3_errmsg(connection)), code(sqlite3_errcode(connection)) {}

SqliteFile::SqliteFile(const std::string& path) : path_(path), connection_(nullptr, sqlite3_close) {
  if (const auto folder = std::filesystem::path(path).parent_path(); !folder.empty()) {
    std::filesystem::create_directories(folder);
  }
  const int opened = sqlite3_open(path.c_str(), std::out_ptr(connection_));
  check(opened);
  sqlite3_busy_timeout(handle(), kBusyMilliseconds);
}

void SqliteFile::run_script(const char* statements) {
  check(sqlite3_exec(handle(), statements, nullptr, nullptr, nullptr));
}

Rows SqliteFile::run(const Statement& statement) {
  sqlite3_stmt* const prepared = prepare(statement.text);
  sqlite3_reset(prepared);
  for (int number = 1; const Parameter& parameter : statement.parameters) {
    const int index = sqlite3_bind_parameter_index(prepared, concat('$', number++).c_str());
    check(bind_parameter(prepared, index, parameter));
  }
  Rows rows;
  for (int step = 0; (step = sqlite3_step(prepared)) != SQLITE_DONE;) {
    if (step != SQLITE_ROW) throw SqliteFailure(handle());
    Row& row = rows.emplace_back();
    for (int column = 0; column < sqlite3_column_count(prepared); ++column)
      row.push_back(text_of(prepared, column));
  }
  return rows;
}

sqlite3_stmt* SqliteFile::prepare(std::string_view text) {
  Prepared& prepared = prepared_.try_emplace(text, nullptr, sqlite3_finalize).first->second;
  if (!prepared) {
    check(sqlite3_prepare_v2(handle(), text.data(), static_cast<int>(text.size()),
                             std::out_ptr(prepared), nullptr));
  }
  return prepared.get();
}

void SqliteFile::check(int code) const {
  if (code != SQLITE_OK) throw SqliteFailure(handle());
}

}  // namespace quadrille::server
