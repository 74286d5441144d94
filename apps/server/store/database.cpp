#include "server/store/database.h"

#include "core/text.h"
#include "server/digest.h"
#include "server/store/schema.h"

namespace quadrille::server {

using namespace std::chrono_literals;

std::unexpected<Error> store_unavailable() {
  return fail(kStoreUnavailable, "the database is not available");
}

Database::Database(std::string address, EventLoop& loop, const Log& log)
    : address_(std::move(address)), process_(random_id()), loop_(loop), log_(log) {
  threads_.emplace_back([this](const std::stop_token& stop) { serve_jobs(stop); });
  const auto beat = [](Store& store) -> Result<void> {
    store.beat();
    return {};
  };
  repeat(ServedClock::kBeat, beat, [this](const Result<void>& stored) {
    if (stored) clock_.keep_running();
  });
}

void Database::watch(OnChange changed) {
  if (!is_postgres(address_)) return;
  const auto heard = [this, changed = std::move(changed)](const std::optional<std::string>& text) {
    if (!text) return loop_.post([changed] { changed(std::nullopt); });
    if (text->starts_with(process_)) return;
    Notice notice = read_notice(*text);
    clock_.catch_up(notice.time);
    loop_.post([changed, changes = std::move(notice.changes)] {
      for (const RoomChange& change : changes) changed(change);
    });
  };
  threads_.emplace_back([this, heard](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      try {
        if constexpr (kHasPostgres) listen_to_postgres(address_, stop, heard);
      } catch (const std::exception& failure) {
        if (stop.stop_requested()) return;
        report(failure.what());
        std::this_thread::sleep_for(300ms);
      }
    }
  });
}

void Database::submit(Job<Store> job) {
  const std::scoped_lock lock(mutex_);
  queue_.push_back(std::move(job));
  wakeup_.notify_one();
}

std::optional<Job<Store>> Database::next_job(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  wakeup_.wait(lock, stop, [this] { return !queue_.empty(); });
  if (stop.stop_requested()) return std::nullopt;
  Job<Store> job = std::move(queue_.front());
  queue_.pop_front();
  return job;
}

void Database::serve_jobs(const std::stop_token& stop) {
  while (auto job = next_job(stop)) {
    const bool may_be_stale = sql_ != nullptr;
    Attempt outcome = attempt(*job, stop);
    if (outcome == Attempt::kFailed && may_be_stale) outcome = attempt(*job, stop);
    loop_.post([done = std::move(job->done), outcome] { done(outcome == Attempt::kCommitted); });
    // An absent database is waited for once, not once for each job.
    if (outcome == Attempt::kOutOfReach) fail_waiting_jobs();
  }
}

// Closing the connection is what rolls a failed transaction back.
Database::Attempt Database::attempt(const Job<Store>& job, const std::stop_token& stop) {
  bool is_connected = false;
  try {
    if (!sql_) connect(stop);
    is_connected = true;
    Store store(*sql_, process_, clock_.now());
    sql_->begin();
    job.work(store);
    sql_->commit();
    return Attempt::kCommitted;
  } catch (const std::exception& failure) {
    sql_.reset();
    if (!stop.stop_requested()) report(failure.what());
    const bool is_stalled = dynamic_cast<const Stalled*>(&failure) != nullptr;
    return is_connected && !is_stalled ? Attempt::kFailed : Attempt::kOutOfReach;
  }
}

void Database::connect(const std::stop_token& stop) {
  if (!is_postgres(address_)) {
    sql_ = open_sqlite(address_);
  } else if constexpr (kHasPostgres) {
    sql_ = open_postgres(address_, stop);
  }
  migrate(*sql_);
  clock_.catch_up(Store(*sql_, process_, {}).last_beat());
}

void Database::fail_waiting_jobs() {
  const std::scoped_lock lock(mutex_);
  for (Job<Store>& job : std::exchange(queue_, {})) {
    loop_.post([done = std::move(job.done)] { done(false); });
  }
}

void Database::report(std::string_view cause) {
  ++failures_;
  const std::scoped_lock lock(mutex_);
  const auto time = std::chrono::steady_clock::now();
  if (time < next_report_) return;
  next_report_ = time + 10s;
  log_.error("store_failed", {{"cause", trim(cause)}});
}

}  // namespace quadrille::server
