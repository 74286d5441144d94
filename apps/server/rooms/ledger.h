#pragma once

#include <deque>
#include <functional>
#include <vector>

#include "server/rooms/batch.h"
#include "server/store/database.h"

namespace quadrille::server {

// Runs all work on rooms. What has come in while the database was busy shares the next transaction,
// and with it one sync of the disk. Use it on the event loop only.
class Ledger {
 public:
  // `changed` hears of each changed room after the commit, before those who asked for the change.
  Ledger(EventLoop& loop, Database& database, std::vector<const MatchKind*> kinds,
         std::function<void(const RoomChange&)> changed);

  // As Job::of has it. `work` takes the Batch, and may use what it has claimed.
  void run(Claim claim, auto work, auto then) {
    submit(std::move(claim), Job<Batch>::of(std::move(work), std::move(then)));
  }

  [[nodiscard]] std::int64_t events_stored() const { return events_stored_; }

 private:
  struct Work {
    std::vector<Claim> claims;
    std::vector<Job<Batch>> jobs;
  };

  void submit(Claim claim, Job<Batch> job);
  void run_next();
  void finish(const Work& work, Result<Batch::Outcome> outcome);

  EventLoop& loop_;
  Database& database_;
  std::vector<const MatchKind*> kinds_;
  std::function<void(const RoomChange&)> changed_;
  std::deque<Work> waiting_;
  bool is_busy_ = false;
  RoomCache cache_;  // The database's thread has it while a batch runs.
  Millis next_sweep_ = 0;
  std::int64_t events_stored_ = 0;
};

}  // namespace quadrille::server
