#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "server/http/event_loop.h"
#include "server/log.h"
#include "server/store/store.h"

namespace quadrille::server {

inline constexpr std::string_view kStoreUnavailable = "store.unavailable";

[[nodiscard]] std::unexpected<Error> store_unavailable();

// Work for the database's thread, and what follows it on the event loop.
template <class Context>
struct Job {
  std::function<void(Context&)> work;
  std::function<void(bool committed)> done;

  // `then` gets the Result of `work` once that is committed, or else kStoreUnavailable. After a
  // failure `work` may run again, even if its commit did go through, so it must be harmless to
  // repeat.
  template <class Work, class Then>
  [[nodiscard]] static Job of(Work work, Then then) {
    const auto result = std::make_shared<std::optional<std::invoke_result_t<Work, Context&>>>();
    return {[result, work = std::move(work)](Context& context) { *result = work(context); },
            [result, then = std::move(then)](bool committed) {
              if (!committed) *result = store_unavailable();
              then(std::move(**result));
            }};
  }
};

// Runs one transaction after another on a thread of its own, so that the event loop never waits.
class Database {
 public:
  // With a room that another process has changed; with none, any may have changed.
  using OnChange = std::function<void(const std::optional<RoomChange>&)>;

  // `address` is a SQLite file or a PostgreSQL URL. It connects, and reconnects, as needed.
  Database(std::string address, EventLoop& loop, const Log& log);

  void run(auto work, auto then) { submit(Job<Store>::of(std::move(work), std::move(then))); }
  // `then` gets the Result of `chore` each time, and the pause begins after that.
  void repeat(std::chrono::milliseconds pause, auto chore, auto then) {
    run(chore, [=, this](const auto& result) {
      then(result);
      loop_.post([=, this] { repeat(pause, chore, then); }, pause);
    });
  }

  // `changed` is called on the loop.
  void watch(OnChange changed);
  // Ends the threads. No work runs after it.
  void stop() { threads_.clear(); }

  [[nodiscard]] Instant now() { return clock_.now(); }
  [[nodiscard]] std::int64_t failures() const { return failures_; }
  void report(std::string_view cause);

 private:
  enum class Attempt : std::uint8_t { kCommitted, kFailed, kOutOfReach };

  void submit(Job<Store> job);
  std::optional<Job<Store>> next_job(const std::stop_token& stop);
  void serve_jobs(const std::stop_token& stop);
  Attempt attempt(const Job<Store>& job, const std::stop_token& stop);
  void connect(const std::stop_token& stop);
  void fail_waiting_jobs();

  const std::string address_;
  const std::string process_;
  EventLoop& loop_;
  const Log& log_;
  ServedClock clock_;
  std::unique_ptr<Sql> sql_;  // For the thread of the jobs alone.

  std::mutex mutex_;  // Guards the queue and the time of the next report.
  std::condition_variable_any wakeup_;
  std::deque<Job<Store>> queue_;
  std::chrono::steady_clock::time_point next_report_;
  std::atomic<std::int64_t> failures_ = 0;
  std::vector<std::jthread> threads_;
};

}  // namespace quadrille::server
