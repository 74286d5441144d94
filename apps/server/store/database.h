#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <thread>
#include <vector>

#include "server/http/event_loop.h"
#include "server/log.h"
#include "server/store/store.h"

namespace quadrille::server {

inline constexpr std::string_view kStoreUnavailable = "store.unavailable";

// Runs work on the store in threads of its own, so that the event loop never waits for it.
class Database {
 public:
  // With the room that another process has changed; with none, any may have changed.
  using OnChange = std::function<void(const std::optional<std::string>& room)>;

  // `address` is a SQLite file or a PostgreSQL URL. It connects, and reconnects, as needed.
  Database(std::string address, EventLoop& loop, const Log& log);
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  ~Database();

  // `then` gets the Result of `work` on the loop, once that is committed, or kStoreUnavailable.
  // After a failure `work` may run again, even if its commit did go through, so it must be harmless
  // to repeat.
  template <class Work, class Then>
  void run(Work work, Then then) {
    const auto result = std::make_shared<std::invoke_result_t<Work, Store&>>();
    submit({.work = [result, work = std::move(work)](Store& store) { *result = work(store); },
            .done =
                [result, then = std::move(then)](bool committed) {
                  if (!committed)
                    *result = fail(kStoreUnavailable, "the database is not available");
                  then(std::move(*result));
                }});
  }

  // `changed` is called on the loop.
  void watch(OnChange changed);

  [[nodiscard]] std::int64_t failures() const { return failures_; }

 private:
  struct Job {
    std::function<void(Store&)> work;
    std::function<void(bool committed)> done;
  };

  void submit(Job job);
  std::vector<Job> next_batch();
  void serve_jobs();
  bool connect(std::unique_ptr<Sql>& sql);
  bool commit(std::unique_ptr<Sql>& sql, std::span<const Job> jobs);
  bool attempt(std::unique_ptr<Sql>& sql, const std::function<void()>& steps);
  void report(std::string_view cause);

  const std::string address_;
  const std::string process_;
  EventLoop& loop_;
  const Log& log_;

  std::mutex mutex_;  // Guards the queue.
  std::condition_variable wakeup_;
  std::deque<Job> queue_;
  std::atomic<bool> stopping_ = false;
  std::atomic<std::int64_t> failures_ = 0;
  std::atomic<Millis> next_report_ = 0;
  std::vector<std::jthread> threads_;
};

}  // namespace quadrille::server
