#include "server/site/folder.h"

#include <algorithm>
#include <fstream>

#include "core/text.h"
#include "server/digest.h"

namespace quadrille::server {
namespace {

namespace fs = std::filesystem;

// Several times a whole site. It is reached only as the files of earlier builds pile up.
constexpr std::size_t kMostCachedBytes = 64 << 20;
constexpr std::size_t kEtagLength = 22;

// ".." is one too.
bool has_hidden_part(const fs::path& path) {
  return std::ranges::any_of(path,
                             [](const fs::path& part) { return part.string().starts_with('.'); });
}

std::shared_ptr<const File> load(const fs::path& path, platform::FileVersion version) {
  const auto bytes = std::make_shared<std::string>(version.size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes->data(), version.size)) return nullptr;
  return std::make_shared<const File>(
      File{.version = version,
           .bytes = bytes,
           .etag = concat('"', sha256_base64(*bytes).substr(0, kEtagLength), '"')});
}

}  // namespace

bool Folder::has_folder(const fs::path& name) const {
  std::error_code failure;
  const auto path = locate(name);
  return path && fs::is_directory(*path, failure);
}

std::shared_ptr<const File> Folder::read(const fs::path& name) {
  const auto path = locate(name);
  const auto version = path.and_then(platform::version_of);
  if (!version) return nullptr;
  const auto cached = cache_.find(name.string());
  if (cached != cache_.end() && cached->second->version == *version) return cached->second;

  const auto file = load(*path, *version);
  if (!file) return nullptr;
  cached_bytes_ += file->bytes->size();
  if (cached_bytes_ > kMostCachedBytes) {
    cache_.clear();
    cached_bytes_ = file->bytes->size();
  }
  return cache_[name.string()] = file;
}

std::optional<fs::path> Folder::locate(const fs::path& name) const {
  if (has_hidden_part(name)) return std::nullopt;
  // The root is resolved anew each time, since a release may be put in place by turning a link.
  const auto root = platform::real_path(root_);
  auto real = root ? platform::real_path(*root / name) : std::nullopt;
  if (!real) return std::nullopt;
  const fs::path within = real->lexically_relative(*root);  // Empty from another drive.
  if (within.empty() || has_hidden_part(within)) return std::nullopt;
  return real;
}

}  // namespace quadrille::server
