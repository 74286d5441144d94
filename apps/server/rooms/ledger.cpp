#include "server/rooms/ledger.h"

namespace quadrille::server {
namespace {

constexpr std::size_t kLargestBatch = 256;
constexpr std::size_t kMostBatchesWaiting = 100;
constexpr Millis kCachedFor = 60'000;

}  // namespace

Ledger::Ledger(EventLoop& loop, Database& database, std::vector<const MatchKind*> kinds,
               std::function<void(const RoomChange&)> changed)
    : loop_(loop), database_(database), kinds_(std::move(kinds)), changed_(std::move(changed)) {}

void Ledger::submit(Claim claim, Job<Batch> job) {
  if (waiting_.size() > kMostBatchesWaiting) return loop_.post([done = job.done] { done(false); });
  if (waiting_.empty() || waiting_.back().jobs.size() == kLargestBatch) waiting_.emplace_back();
  waiting_.back().claims.push_back(std::move(claim));
  waiting_.back().jobs.push_back(std::move(job));
  // Not at once, so that what the loop has ready now goes along.
  if (!std::exchange(is_busy_, true)) loop_.post([this] { run_next(); });
}

void Ledger::run_next() {
  is_busy_ = !waiting_.empty();
  if (!is_busy_) return;
  const auto work = std::make_shared<const Work>(std::move(waiting_.front()));
  waiting_.pop_front();
  database_.run(
      [this, work](Store& store) -> Result<Batch::Outcome> {
        Batch batch(store, kinds_, work->claims, cache_);
        for (const Job<Batch>& job : work->jobs) job.work(batch);
        return batch.write();
      },
      [this, work](Result<Batch::Outcome> outcome) { finish(*work, std::move(outcome)); });
}

void Ledger::finish(const Work& work, Result<Batch::Outcome> outcome) {
  if (!outcome) {
    // Those that wait would each take as long to fail.
    std::deque<Work> failed = std::exchange(waiting_, {});
    failed.push_front(work);
    is_busy_ = false;
    for (const Work& each : failed) {
      for (const Job<Batch>& job : each.jobs) job.done(false);
    }
    return;
  }
  cache_.merge(outcome->rooms);
  if (const Millis now = database_.now().served; now >= next_sweep_) {
    std::erase_if(cache_, [&](const auto& entry) { return entry.second.used < now - kCachedFor; });
    next_sweep_ = now + kCachedFor;
  }
  events_stored_ += outcome->events;
  run_next();
  for (const RoomChange& change : outcome->changes) changed_(change);
  for (const Job<Batch>& job : work.jobs) job.done(true);
}

}  // namespace quadrille::server
