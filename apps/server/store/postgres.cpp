#include <libpq-fe.h>

#include <array>
#include <chrono>
#include <unordered_map>
#include <utility>

#include "api/json.h"
#include "core/text.h"
#include "server/store/sql.h"

namespace quadrille::server {
namespace {

using namespace std::chrono_literals;

template <class T, auto Free>
using Owned = std::unique_ptr<T, std::integral_constant<decltype(Free), Free>>;

// A socket to PostgreSQL that is never waited on for long, since a stalled server keeps it open.
class PostgresLink {
 public:
  static constexpr std::chrono::seconds kPatience = 3s;

  PostgresLink(const std::string& url, std::stop_token stop) : stop_(std::move(stop)) {
    // libpq would quote a URL that it cannot read, password and all.
    if (!Owned<PQconninfoOption, PQconninfoFree>(PQconninfoParse(url.c_str(), nullptr))) {
      throw std::runtime_error("the PostgreSQL URL is malformed");
    }
    // What the URL sets overrides the settings before it.
    const std::array<const char*, 5> names{"tcp_user_timeout", "keepalives_idle", "dbname",
                                           "client_encoding"};
    const std::array<const char*, 5> values{"10000", "10", url.c_str(), "UTF8"};
    connection_.reset(PQconnectStartParams(names.data(), values.data(), 1));
    check(PQstatus(get()) != CONNECTION_BAD);
    for (auto step = PGRES_POLLING_WRITING; step != PGRES_POLLING_OK; step = PQconnectPoll(get())) {
      check(step != PGRES_POLLING_FAILED);
      wait(step == PGRES_POLLING_WRITING, kPatience);
    }
    check(PQsetnonblocking(get(), 1) == 0 && PQenterPipelineMode(get()) == 1);
  }

  [[nodiscard]] PGconn* get() const { return connection_.get(); }

  void check(bool is_well) const {
    if (!is_well) throw std::runtime_error(PQerrorMessage(get()));
  }

  // Sends all that has been queued, and gives the rows of each query.
  std::vector<Rows> exchange(std::chrono::seconds patience = kPatience) {
    check(PQpipelineSync(get()) == 1);
    while (PQflush(get()) == 1) receive(true, patience);
    std::vector<Rows> answers;
    while (true) {
      while (PQisBusy(get()) == 1) receive(false, patience);
      const Owned<PGresult, PQclear> result(PQgetResult(get()));
      check(PQstatus(get()) == CONNECTION_OK);
      if (!result) continue;  // Between two queries.
      const ExecStatusType status = PQresultStatus(result.get());
      if (status == PGRES_PIPELINE_SYNC) return answers;
      if (status != PGRES_COMMAND_OK && status != PGRES_TUPLES_OK) {
        throw std::runtime_error(PQresultErrorMessage(result.get()));
      }
      answers.push_back(rows_of(result.get()));
    }
  }

  // Also returns, if `to_write`, when the socket takes more.
  void receive(bool to_write, std::chrono::seconds patience) {
    wait(to_write, patience);
    check(PQconsumeInput(get()) == 1);
  }

 private:
  static Rows rows_of(const PGresult* result) {
    Rows rows(PQntuples(result));
    for (int row = 0; row < PQntuples(result); ++row) {
      for (int column = 0; column < PQnfields(result); ++column) {
        rows[row].emplace_back(PQgetvalue(result, row, column));
      }
    }
    return rows;
  }

  void wait(bool to_write, std::chrono::seconds patience) const {
    constexpr pg_usec_time_t kSlice = 100'000;
    const auto give_up = std::chrono::steady_clock::now() + patience;
    while (PQsocketPoll(PQsocket(get()), 1, to_write, PQgetCurrentTimeUSec() + kSlice) == 0) {
      if (stop_.stop_requested() || std::chrono::steady_clock::now() > give_up) {
        throw Stalled("PostgreSQL does not answer");
      }
    }
  }

  std::stop_token stop_;
  Owned<PGconn, PQfinish> connection_;
};

constexpr std::chrono::seconds kEndless = std::chrono::days(3650);

// Every statement here looks rows up by an index, however small the tables were when it was
// planned.
constexpr std::string_view kSessionSettings = R"(
    SELECT set_config(name, setting, false) FROM (VALUES
      ('client_min_messages', 'warning'), ('idle_in_transaction_session_timeout', '10s'),
      ('plan_cache_mode', 'force_generic_plan'), ('enable_seqscan', 'off'),
      ('enable_hashjoin', 'off'), ('enable_mergejoin', 'off'), ('enable_bitmapscan', 'off'),
      ('jit', 'off')) AS wanted (name, setting))";

class Postgres final : public Sql {
 public:
  Postgres(const std::string& url, std::stop_token stop) : link_(url, std::move(stop)) {
    queue({kSessionSettings});
    exchange();
  }

  std::vector<Rows> ask_all(const std::vector<Statement>& statements) override {
    std::vector<std::size_t> places;
    places.reserve(statements.size());
    for (const Statement& statement : statements) places.push_back(queue(statement));
    std::vector<Rows> all = exchange();
    std::vector<Rows> answers;
    answers.reserve(places.size());
    for (const std::size_t place : places) answers.push_back(std::move(all.at(place)));
    return answers;
  }

  void tell(const Statement& statement) override {
    if (!std::exchange(is_in_transaction_, true)) queue({"BEGIN"});
    queue(statement);
  }

  // A read sees what is committed, within a transaction or not, so BEGIN waits for the first write.
  void begin() override {}

  // A NOTIFY within the transaction would hold a global lock while the disk syncs.
  void commit() override {
    if (std::exchange(is_in_transaction_, false)) queue({"COMMIT"});
    for (std::string& message : std::exchange(messages_, {})) {
      queue({"SELECT pg_notify('quadrille', $1)", {std::move(message)}});
    }
    if (queued_ > 0) exchange();
    patience_ = PostgresLink::kPatience;
  }

  [[nodiscard]] bool is_shared() const override { return true; }

  // In one order for all, so that no two wait for each other.
  void lock(const std::vector<std::string>& names) override {
    tell({R"(SELECT pg_advisory_xact_lock(number)
             FROM (SELECT hashtext(name) AS number FROM jsonb_array_elements_text($1) AS name
                   ORDER BY number) AS sorted)",
          {api::to_line(names)}});
  }

  void notify(std::string message) override { messages_.push_back(std::move(message)); }
  void take_time() override { patience_ = kEndless; }

 private:
  static std::string in_dialect(std::string_view statement) {
    constexpr std::string_view kEach = "json_each";
    std::string text(statement);
    if (const auto at = text.find(kEach); at != std::string::npos) {
      text.replace(at, kEach.size(), "jsonb_array_elements");
    }
    return text;
  }

  // Gives the place of its answer in the next exchange.
  std::size_t queue(const Statement& statement) {
    const auto [prepared, is_new] = names_.try_emplace(statement.text, concat('s', names_.size()));
    const char* const name = prepared->second.c_str();
    if (is_new) {
      link_.check(PQsendPrepare(link_.get(), name, in_dialect(statement.text).c_str(), 0, {}) == 1);
      ++queued_;
    }
    std::vector<std::string> texts;
    std::vector<const char*> values;
    texts.reserve(statement.parameters.size());
    for (const Parameter& parameter : statement.parameters) {
      texts.push_back(std::visit([](const auto& value) { return concat(value); }, parameter));
      values.push_back(texts.back().c_str());
    }
    link_.check(PQsendQueryPrepared(link_.get(), name, static_cast<int>(values.size()),
                                    values.data(), nullptr, nullptr, 0) == 1);
    return queued_++;
  }

  std::vector<Rows> exchange() {
    queued_ = 0;
    return link_.exchange(patience_);
  }

  PostgresLink link_;
  std::unordered_map<std::string_view, std::string> names_;
  std::vector<std::string> messages_;
  std::size_t queued_ = 0;
  std::chrono::seconds patience_ = PostgresLink::kPatience;
  bool is_in_transaction_ = false;
};

}  // namespace

std::unique_ptr<Sql> open_postgres(const std::string& url, std::stop_token stop) {
  return std::make_unique<Postgres>(url, std::move(stop));
}

void listen_to_postgres(const std::string& url, const std::stop_token& stop,
                        const std::function<void(std::optional<std::string>)>& heard) {
  PostgresLink link(url, stop);
  link.check(PQsendQueryParams(link.get(), "LISTEN quadrille", 0, {}, {}, {}, {}, 0) == 1);
  link.exchange();
  heard(std::nullopt);
  while (!stop.stop_requested()) {
    while (const Owned<PGnotify, PQfreemem> note{PQnotifies(link.get())}) heard(note->extra);
    link.receive(false, kEndless);
  }
  throw Stalled("the server is stopping");
}

}  // namespace quadrille::server
