#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "platform/files.h"
#include "server/http/message.h"

namespace quadrille::server {

struct File {
  platform::FileVersion version;
  Body bytes;
  std::string etag;  // From the bytes, so every process and every rebuild agrees on it.
};

// The files of one folder as they are now, kept in memory for as long as they do not change.
// Hidden files, and whatever a link reaches outside the folder, do not exist as far as it tells.
class Folder {
 public:
  explicit Folder(std::filesystem::path root) : root_(std::move(root)) {}

  [[nodiscard]] bool has_folder(const std::filesystem::path& name) const;
  // Null if there is no such regular file, or it cannot be read.
  [[nodiscard]] std::shared_ptr<const File> read(const std::filesystem::path& name);

 private:
  [[nodiscard]] std::optional<std::filesystem::path> locate(
      const std::filesystem::path& name) const;

  std::filesystem::path root_;
  std::unordered_map<std::string, std::shared_ptr<const File>> cache_;
  std::size_t cached_bytes_ = 0;
};

}  // namespace quadrille::server
