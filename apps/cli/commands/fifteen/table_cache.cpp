#include "cli/commands/fifteen/table_cache.h"

#include <algorithm>
#include <boost/hash2/xxhash.hpp>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <span>
#include <system_error>
#include <vector>

#include "cli/framework/output.h"
#include "core/text.h"

namespace quadrille::cli {
namespace {

using fifteen::Tables;
using fifteen::TableSet;
using Words = std::vector<std::uint64_t>;

constexpr Size kKeptSize{4, 4};
constexpr std::uintmax_t kLargestFile = 64U << 20U;

std::uint64_t checksum(std::span<const std::uint64_t> words) {
  boost::hash2::xxhash_64 hash(Tables::kFormat);
  hash.update(words.data(), words.size_bytes());
  return hash.result();
}

// The file is the tables' words and then their checksum. Empty if it is missing or damaged.
Words read_checked(const std::filesystem::path& file) {
  std::error_code missing;
  const std::uintmax_t bytes = std::filesystem::file_size(file, missing);
  if (missing) return {};

  const bool is_plausible = bytes % sizeof(std::uint64_t) == 0 && bytes <= kLargestFile;
  Words words(is_plausible ? bytes / sizeof(std::uint64_t) : 0);
  std::ifstream(file, std::ios::binary)
      .read(reinterpret_cast<char*>(words.data()), std::span(words).size_bytes());
  if (!words.empty() && words.back() == checksum(std::span(words).first(words.size() - 1))) {
    words.pop_back();
    return words;
  }
  std::fprintf(stderr, "quadrille: %s is damaged and is not used\n", file.string().c_str());
  return {};
}

// A cache that cannot be written costs time, and no answer.
void write_checked(const std::filesystem::path& file, Words words) {
  words.push_back(checksum(words));
  try {
    std::filesystem::create_directories(file.parent_path());
    Output output(file.string());
    output.write({reinterpret_cast<const char*>(words.data()), std::span(words).size_bytes()});
    output.commit();
  } catch (const std::system_error& failure) {
    std::fprintf(stderr, "quadrille: the tables are not kept for next time: %s\n", failure.what());
  }
}

}  // namespace

TableCache::TableCache(const std::filesystem::path& folder, TableSet if_not_kept)
    : file_(folder.empty() ? folder : folder / concat("fifteen-4x4-v", Tables::kFormat, ".tables")),
      if_not_kept_(if_not_kept) {}

const Tables* TableCache::tables_for(Size size) {
  if (!Tables::exist_for(size)) return nullptr;
  const std::scoped_lock lock(mutex_);
  const auto ready = std::ranges::find(tables_, size, &Tables::size);
  return ready != tables_.end() ? &*ready : &tables_.emplace_back(load_or_build(size));
}

Tables TableCache::load_or_build(Size size) const {
  if (size != kKeptSize) return Tables(size);
  if (const Words kept = read_checked(file_); !kept.empty()) {
    return Tables(size, TableSet::kLarge, kept);
  }
  Tables built(size, if_not_kept_);
  if (if_not_kept_ == TableSet::kLarge && !file_.empty()) write_checked(file_, built.save());
  return built;
}

}  // namespace quadrille::cli
