#include "cli/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace quadrille::cli {

int core_count() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

void run_in_order(std::size_t count, int threads, const std::function<void(std::size_t)>& work,
                  const std::function<void(std::size_t, std::size_t)>& deliver) {
  // Blocks keep the lock cold when items take microseconds; many of them keep the threads level.
  constexpr std::size_t kBlocksPerThread = 64;
  const auto thread_count = static_cast<std::size_t>(threads);
  const std::size_t block_size =
      std::max<std::size_t>(1, count / (thread_count * kBlocksPerThread));
  const std::size_t blocks = (count + block_size - 1) / block_size;
  const auto start_of = [&](std::size_t block) { return std::min(count, block * block_size); };

  std::atomic<std::size_t> next_block = 0;
  std::mutex mutex;  // Guards the three below.
  std::vector<bool> finished(blocks);
  std::size_t delivered = 0;
  std::exception_ptr failure;

  const auto take_blocks = [&] {
    try {
      for (std::size_t block = next_block++; block < blocks; block = next_block++) {
        for (std::size_t i = start_of(block); i < start_of(block + 1); ++i) work(i);
        const std::scoped_lock lock(mutex);
        finished[block] = true;
        const std::size_t first = delivered;
        while (delivered < blocks && finished[delivered]) ++delivered;
        if (delivered > first && !failure) deliver(start_of(first), start_of(delivered));
      }
    } catch (...) {
      next_block = blocks;
      const std::scoped_lock lock(mutex);
      if (!failure) failure = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> others;
    while (others.size() + 1 < std::min(thread_count, blocks)) others.emplace_back(take_blocks);
    take_blocks();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace quadrille::cli
