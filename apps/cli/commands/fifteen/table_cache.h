#pragma once

#include <filesystem>
#include <list>
#include <mutex>
#include <string>

#include "fifteen/solve/optimal/tables.h"

namespace quadrille::cli {

// The sliding puzzle's tables, made when first needed and shared by all threads. The large 4x4
// tables take seconds to build, so they are also kept in a file.
class TableCache {
 public:
  // `if_not_kept` is what to build for 4x4 when there is no sound file. An empty folder keeps none.
  TableCache(const std::filesystem::path& folder, fifteen::TableSet if_not_kept);

  // Null for a size that has no tables.
  [[nodiscard]] const fifteen::Tables* tables_for(Size size);

 private:
  [[nodiscard]] fifteen::Tables load_or_build(Size size) const;

  std::filesystem::path file_;
  fifteen::TableSet if_not_kept_;
  std::mutex mutex_;
  std::list<fifteen::Tables> tables_;
};

}  // namespace quadrille::cli
