#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// What the standard library cannot say of files. Names are UTF-8 on every system.
namespace quadrille::platform {

// Unlike a FILE, it gives what has come without waiting for a buffer's worth.
using Descriptor = int;
inline constexpr Descriptor kStandardInput = 0;

// These two give a negative number on a failure, and leave its cause in errno.
[[nodiscard]] Descriptor open_to_read(const std::string& path);
[[nodiscard]] std::int64_t read_some(Descriptor file, std::span<char> room);
void close_file(Descriptor file);
[[nodiscard]] bool can_read_at_once(Descriptor file);
// None for a pipe or a terminal.
[[nodiscard]] std::optional<std::int64_t> size_of(Descriptor file);

// For writing, as `fopen` does. The file can be removed while it is open.
[[nodiscard]] std::FILE* create_file(const std::string& path);
[[nodiscard]] bool is_terminal(std::FILE* file);
[[nodiscard]] bool sync_to_disk(std::FILE* file);
// Whether the name stands for an output that is open already, such as /dev/stdout.
[[nodiscard]] bool names_open_output(std::string_view path);

// Whether a folder can hold a file of exactly this name, which then leads nowhere else.
[[nodiscard]] bool is_plain_name(std::string_view name);

// With every link followed. None if it leads nowhere.
[[nodiscard]] std::optional<std::filesystem::path> real_path(const std::filesystem::path& path);

// What changes whenever a file is replaced or rewritten.
struct FileVersion {
  std::uint64_t identity;
  std::int64_t size;
  std::chrono::nanoseconds modified;
  std::chrono::nanoseconds status_changed;  // Unlike `modified`, no copying sets it back.

  bool operator==(const FileVersion&) const = default;
};

// None if it is no regular file.
[[nodiscard]] std::optional<FileVersion> version_of(const std::filesystem::path& path);

}  // namespace quadrille::platform
