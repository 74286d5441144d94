#include "omok-native/helpers.h"

#include <memory>

namespace quadrille::omok {

Helpers::Helpers(const Search& search, int count) {
  for (int i = 0; i < count; ++i) {
    auto memory = std::make_unique<Memory>();
    Search fork = search.fork(*memory);
    threads_.emplace_back([this, memory = std::move(memory), fork = std::move(fork)]() mutable {
      Budget budget = Budget::unlimited().until(is_over_);
      fork.run(budget);
      nodes_ += budget.spent();
    });
  }
}

std::int64_t Helpers::stop() {
  is_over_ = true;
  threads_.clear();
  return nodes_;
}

}  // namespace quadrille::omok
