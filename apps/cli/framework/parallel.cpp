#include "cli/framework/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace quadrille::cli {

int core_count() {
  static const int count = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  return count;
}

void run_in_order(std::size_t count, int threads, const std::function<void(std::size_t)>& work,
                  const std::function<void(std::size_t, std::size_t)>& deliver,
                  const std::function<void()>& meanwhile) {
  // Blocks keep the lock cold when items take microseconds; many of them keep the threads level.
  constexpr std::size_t kBlocksPerThread = 64;
  // More threads than cores gain nothing, and their stacks and tables could use up the memory.
  const auto thread_count = static_cast<std::size_t>(std::min(threads, core_count()));
  const std::size_t block_size =
      std::max<std::size_t>(1, count / (thread_count * kBlocksPerThread));
  const std::size_t blocks = (count + block_size - 1) / block_size;
  const auto start_of = [&](std::size_t block) { return std::min(count, block * block_size); };

  std::atomic<std::size_t> next_block = 0;
  std::mutex mutex;  // Guards the four below.
  std::vector<bool> finished(blocks);
  std::size_t delivered = 0;
  bool delivering = false;
  std::exception_ptr failure;

  // Delivery happens outside the lock, and a thread that finds it under way goes back to work.
  const auto finish = [&](std::size_t block) {
    std::unique_lock lock(mutex);
    finished[block] = true;
    while (!delivering && !failure && delivered < blocks && finished[delivered]) {
      const std::size_t first = start_of(delivered);
      while (delivered < blocks && finished[delivered]) ++delivered;
      const std::size_t end = start_of(delivered);
      delivering = true;
      lock.unlock();
      deliver(first, end);
      lock.lock();
      delivering = false;
    }
  };

  const auto take_blocks = [&] {
    try {
      for (std::size_t block = next_block++; block < blocks; block = next_block++) {
        for (std::size_t i = start_of(block); i < start_of(block + 1); ++i) work(i);
        finish(block);
      }
    } catch (...) {
      next_block = blocks;
      const std::scoped_lock lock(mutex);
      if (!failure) failure = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> others;
    try {
      while (others.size() + 1 < std::min(thread_count, blocks)) others.emplace_back(take_blocks);
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
      // The system starts no more threads. Those that run take all the blocks.
    }
    if (meanwhile) meanwhile();
    take_blocks();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace quadrille::cli
