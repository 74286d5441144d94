#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "server/http/message.h"

namespace quadrille::server {

// What changes whenever a file is replaced or rewritten.
struct FileVersion {
  ino_t inode;
  off_t size;
  std::chrono::nanoseconds modified;
  std::chrono::nanoseconds status_changed;  // Unlike `modified`, no program can set it back.

  bool operator==(const FileVersion&) const = default;
};

struct File {
  FileVersion version;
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
