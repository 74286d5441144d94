#include <cstdlib>
#include <pqxx/pqxx>
#include <unordered_map>
#include <utility>

#include "core/text.h"
#include "server/store/sql.h"

namespace quadrille::server {
namespace {

constexpr const char* kChannel = "quadrille";

// A database that has stopped answering must fail a request rather than hold it. What the URL
// itself sets comes later, and so wins.
pqxx::connection connect(const std::string& url) {
  const std::size_t query = std::min(url.find('?'), url.size());
  const std::string own = query < url.size() ? '&' + url.substr(query + 1) : "";
  try {
    return pqxx::connection(concat(
        url.substr(0, query), "?connect_timeout=3&tcp_user_timeout=10000&keepalives_idle=10", own));
  } catch (const std::exception& failure) {
    // libpq quotes a URL that it cannot read, password and all.
    const std::string_view cause = failure.what();
    if (cause.starts_with("connection to") || cause.starts_with("could not")) throw;
    throw std::runtime_error("the PostgreSQL URL is malformed");
  }
}

class Postgres final : public Sql {
 public:
  explicit Postgres(const std::string& url) : connection_(connect(url)) {
    session_.exec(
        "SET client_min_messages = warning; SET lock_timeout = '10s';"
        "SET idle_in_transaction_session_timeout = '10s';"
        "SET plan_cache_mode = force_generic_plan");  // No plan here depends on its parameters.
  }

  std::vector<Row> run(const std::string& text,
                       std::initializer_list<Parameter> parameters) override {
    if (!text.starts_with("SELECT")) begin_writing();
    const auto [prepared, is_new] = names_.try_emplace(text, concat('s', names_.size()));
    if (is_new) connection_.prepare(prepared->second, text);
    pqxx::params values;
    for (const Parameter& parameter : parameters) append_to(values, parameter);
    std::vector<Row> rows;
    for (const auto found : session_.exec(pqxx::prepped{prepared->second}, values)) {
      Row& row = rows.emplace_back();
      for (const auto field : found) row.emplace_back(field.view());
    }
    return rows;
  }

  // A read sees what is committed, within a transaction or not, so BEGIN waits for the first write.
  void begin() override {}

  // A NOTIFY within the transaction would hold a global lock while the disk syncs.
  void commit() override {
    if (std::exchange(is_writing_, false)) session_.exec("COMMIT");
    if (messages_.empty()) return;
    run("SELECT pg_notify($1, message) FROM string_to_table($2, ',') AS message",
        {kChannel, join(std::exchange(messages_, {}), ",")});
  }

  void lock_schema() override {
    begin_writing();
    session_.exec("SELECT pg_advisory_xact_lock(hashtext('quadrille'))");
  }
  void notify(const std::string& message) override { messages_.push_back(message); }

 private:
  void begin_writing() {
    if (!std::exchange(is_writing_, true)) session_.exec("BEGIN");
  }

  static void append_to(pqxx::params& values, const Parameter& value) {
    if (const auto* number = std::get_if<std::int64_t>(&value)) return values.append(*number);
    if (const auto* text = std::get_if<std::string>(&value)) return values.append(*text);
    values.append();
  }

  pqxx::connection connection_;
  pqxx::nontransaction session_{connection_};
  std::unordered_map<std::string, std::string> names_;
  std::vector<std::string> messages_;
  bool is_writing_ = false;
};

}  // namespace

bool is_postgres(const std::string& address) {
  return address.starts_with("postgresql://") || address.starts_with("postgres://");
}

std::unique_ptr<Sql> open_postgres(const std::string& url) {
  return std::make_unique<Postgres>(url);
}

void listen_to_postgres(const std::string& url, const std::atomic<bool>& stopping,
                        const std::function<void(std::optional<std::string>)>& heard) {
  constexpr long kWaitMicroseconds = 200'000;
  pqxx::connection connection = connect(url);
  connection.listen(kChannel,
                    [&](const pqxx::notification& note) { heard(std::string(note.payload)); });
  heard(std::nullopt);
  while (!stopping) connection.await_notification(0, kWaitMicroseconds);
}

}  // namespace quadrille::server
