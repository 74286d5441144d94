#pragma once

#include <cstddef>
#include <functional>

namespace quadrille::cli {

[[nodiscard]] int core_count();

// Calls `work(i)` for each i below `count` on up to `threads` threads, and `deliver(first, end)`
// for runs of finished items: in order, one call at a time, as early as it can. The first exception
// from either stops the rest and is thrown again here. The calling thread does `meanwhile` before
// it joins in.
void run_in_order(std::size_t count, int threads, const std::function<void(std::size_t)>& work,
                  const std::function<void(std::size_t, std::size_t)>& deliver,
                  const std::function<void()>& meanwhile = {});

}  // namespace quadrille::cli
