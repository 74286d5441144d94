#pragma once

#include <atomic>
#include <cstdint>
#include <thread>
#include <vector>

#include "omok/solve/search.h"

namespace quadrille::omok {

inline constexpr int kMostSearchThreads = 64;

// More threads on a search's position. Each repeats the whole search, and soon drifts to other
// parts of the tree. They help only through the table that all share, so the answer stays the
// search's own.
class Helpers {
 public:
  Helpers(const Search& search, int count);
  Helpers(const Helpers&) = delete;
  Helpers& operator=(const Helpers&) = delete;
  ~Helpers() { stop(); }

  // Gives the nodes that they have searched.
  std::int64_t stop();

 private:
  std::atomic<bool> is_over_ = false;
  std::atomic<std::int64_t> nodes_ = 0;
  std::vector<std::jthread> threads_;
};

}  // namespace quadrille::omok
