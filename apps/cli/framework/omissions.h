#pragma once

#include <cstdio>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.h"

namespace quadrille::cli {

// Says on standard error, once for each kind of thing, what a format that is written cannot hold.
class Omissions {
 public:
  explicit Omissions(std::string_view format) : format_(format) {}

  void report(const std::vector<std::string_view>& left_out) {
    for (const std::string_view what : left_out) {
      const std::scoped_lock lock(mutex_);
      if (!reported_.insert(what).second) continue;
      const std::string note = concat("note: --to ", format_, " does not keep the ", what, '\n');
      std::fputs(note.c_str(), stderr);
    }
  }

 private:
  std::string format_;
  std::mutex mutex_;
  std::set<std::string_view> reported_;
};

}  // namespace quadrille::cli
