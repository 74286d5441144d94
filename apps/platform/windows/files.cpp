#include "platform/files.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cerrno>

namespace quadrille::platform {
namespace {

HANDLE handle_of(Descriptor file) { return reinterpret_cast<HANDLE>(_get_osfhandle(file)); }

HANDLE open_to_ask(const std::filesystem::path& path, DWORD flags) {
  return CreateFileW(path.c_str(), FILE_READ_ATTRIBUTES,
                     FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                     flags, nullptr);
}

std::chrono::nanoseconds since_1970(LARGE_INTEGER time) {
  constexpr std::int64_t kTicksBefore1970 = 116'444'736'000'000'000;
  return std::chrono::nanoseconds((time.QuadPart - kTicksBefore1970) * 100);
}

}  // namespace

Descriptor open_to_read(const std::string& path) {
  const Descriptor file = _open(path.c_str(), _O_RDONLY | _O_BINARY | _O_NOINHERIT);
  if (file < 0 && errno == EACCES && std::filesystem::is_directory(path)) errno = EISDIR;
  return file;
}

std::int64_t read_some(Descriptor file, std::span<char> room) {
  return _read(file, room.data(), static_cast<unsigned>(room.size()));
}

void close_file(Descriptor file) { _close(file); }

bool can_read_at_once(Descriptor file) {
  const DWORD type = GetFileType(handle_of(file));
  if (type != FILE_TYPE_PIPE) return type == FILE_TYPE_DISK;
  DWORD waiting = 0;
  if (PeekNamedPipe(handle_of(file), nullptr, 0, nullptr, &waiting, nullptr)) return waiting > 0;
  return GetLastError() == ERROR_BROKEN_PIPE;
}

std::optional<std::int64_t> size_of(Descriptor file) {
  if (GetFileType(handle_of(file)) != FILE_TYPE_DISK) return std::nullopt;
  return _filelengthi64(file);
}

std::FILE* create_file(const std::string& path) {
  const HANDLE file = CreateFileA(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                                  nullptr, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file != INVALID_HANDLE_VALUE)
    return _fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_BINARY), "wb");
  errno = GetLastError() == ERROR_PATH_NOT_FOUND ? ENOENT : EACCES;
  return nullptr;
}

// `_isatty` would say yes to NUL too.
bool is_terminal(std::FILE* file) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(_fileno(file)), &mode);
}

bool sync_to_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }

bool names_open_output(std::string_view path) {
  const std::string name(path);
  return _stricmp(name.c_str(), "nul") == 0 || _stricmp(name.c_str(), "con") == 0;
}

// A colon would lead to another drive, and a tilde to the short name of a hidden file.
bool is_plain_name(std::string_view name) {
  using namespace std::literals;
  const bool is_utf8 = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, name.data(),
                                           static_cast<int>(name.size()), nullptr, 0) > 0;
  return is_utf8 && name.find_first_of("/\\\0:~*?\"<>|"sv) == std::string_view::npos &&
         !name.ends_with('.') && !name.ends_with(' ');
}

// MinGW's `canonical` knows no links.
std::optional<std::filesystem::path> real_path(const std::filesystem::path& path) {
  const HANDLE file = open_to_ask(path, FILE_FLAG_BACKUP_SEMANTICS);  // It may be a folder.
  if (file == INVALID_HANDLE_VALUE) return std::nullopt;
  std::wstring real(UNICODE_STRING_MAX_CHARS, L'\0');
  real.resize(GetFinalPathNameByHandleW(file, real.data(), static_cast<DWORD>(real.size()), 0));
  CloseHandle(file);
  // The library does not understand the long form, which is all that Windows gives.
  if (real.starts_with(LR"(\\?\UNC\)")) return real.erase(2, 6);
  if (real.starts_with(LR"(\\?\)")) return real.erase(0, 4);
  return std::nullopt;
}

std::optional<FileVersion> version_of(const std::filesystem::path& path) {
  const HANDLE file = open_to_ask(path, 0);
  if (file == INVALID_HANDLE_VALUE) return std::nullopt;
  BY_HANDLE_FILE_INFORMATION facts{};
  FILE_BASIC_INFO times{};
  const bool is_regular = GetFileType(file) == FILE_TYPE_DISK &&
                          GetFileInformationByHandle(file, &facts) &&
                          GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times);
  CloseHandle(file);
  if (!is_regular) return std::nullopt;
  return FileVersion{(std::uint64_t{facts.nFileIndexHigh} << 32U) | facts.nFileIndexLow,
                     (std::int64_t{facts.nFileSizeHigh} << 32U) | facts.nFileSizeLow,
                     since_1970(times.LastWriteTime), since_1970(times.ChangeTime)};
}

}  // namespace quadrille::platform
