#include "server/store/database.h"

#include "core/text.h"
#include "server/digest.h"
#include "server/store/schema.h"

namespace quadrille::server {
namespace {

using namespace std::chrono_literals;

// Waiting jobs share a transaction, and with it one sync of the disk. Should two batches deadlock
// in PostgreSQL, it ends one, whose jobs are then run singly.
constexpr std::size_t kLargestBatch = 64;
constexpr int kPostgresConnections = 2;
constexpr std::size_t kLongestQueue = 50'000;
constexpr Millis kReportEvery = 10'000;

}  // namespace

Database::Database(std::string address, EventLoop& loop, const Log& log)
    : address_(std::move(address)), process_(random_id()), loop_(loop), log_(log) {
  const int connections = is_postgres(address_) ? kPostgresConnections : 1;
  for (int i = 0; i < connections; ++i) threads_.emplace_back([this] { serve_jobs(); });
}

Database::~Database() {
  const std::scoped_lock lock(mutex_);
  stopping_ = true;
  wakeup_.notify_all();
}

void Database::watch(OnChange changed) {
  if (!is_postgres(address_)) return;
  const auto heard = [this, changed = std::move(changed)](std::optional<std::string> message) {
    if (message && message->starts_with(process_)) return;
    if (message) message->erase(0, message->find(' ') + 1);
    loop_.post([changed, message] { changed(message); });
  };
  threads_.emplace_back([this, heard] {
    while (!stopping_) {
      try {
        listen_to_postgres(address_, stopping_, heard);
      } catch (const std::exception& failure) {
        report(failure.what());
        std::this_thread::sleep_for(300ms);
      }
    }
  });
}

void Database::submit(Job job) {
  const std::scoped_lock lock(mutex_);
  if (queue_.size() >= kLongestQueue) return loop_.post([done = job.done] { done(false); });
  queue_.push_back(std::move(job));
  wakeup_.notify_one();
}

std::vector<Database::Job> Database::next_batch() {
  std::unique_lock lock(mutex_);
  wakeup_.wait(lock, [this] { return stopping_ || !queue_.empty(); });
  std::vector<Job> batch;
  while (!stopping_ && !queue_.empty() && batch.size() < kLargestBatch) {
    batch.push_back(std::move(queue_.front()));
    queue_.pop_front();
  }
  return batch;
}

void Database::serve_jobs() {
  std::unique_ptr<Sql> sql;
  for (std::vector<Job> batch = next_batch(); !batch.empty(); batch = next_batch()) {
    bool is_connected = connect(sql);
    const bool committed = is_connected && commit(sql, batch);
    for (const Job& job : batch) {
      // A second try, alone: the connection may only have been stale, or another job at fault.
      // An absent database is waited for once, not once for each job.
      is_connected = is_connected && connect(sql);
      const bool succeeded = committed || (is_connected && commit(sql, {&job, 1}));
      loop_.post([done = job.done, succeeded] { done(succeeded); });
    }
  }
}

bool Database::connect(std::unique_ptr<Sql>& sql) {
  return sql || attempt(sql, [&] {
           sql = is_postgres(address_) ? open_postgres(address_) : open_sqlite(address_);
           migrate(*sql);
         });
}

bool Database::commit(std::unique_ptr<Sql>& sql, std::span<const Job> jobs) {
  return attempt(sql, [&] {
    Store store(*sql, process_);
    sql->begin();
    for (const Job& job : jobs) job.work(store);
    sql->commit();
  });
}

// Closing the connection is what rolls a failed transaction back.
bool Database::attempt(std::unique_ptr<Sql>& sql, const std::function<void()>& steps) {
  try {
    steps();
    return true;
  } catch (const std::exception& failure) {
    sql.reset();
    report(failure.what());
    return false;
  }
}

void Database::report(std::string_view cause) {
  ++failures_;
  if (now() < next_report_) return;
  next_report_ = now() + kReportEvery;
  log_.error("store_failed", {{"cause", trim(cause)}});
}

}  // namespace quadrille::server
