#include "platform/folders.h"

#include <windows.h>

#include <cstdlib>

namespace quadrille::platform {

std::filesystem::path this_program() {
  std::wstring path(UNICODE_STRING_MAX_CHARS, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return path;
}

std::filesystem::path data_folder() {
  const char* const folder = std::getenv("LOCALAPPDATA");
  return std::filesystem::path(folder != nullptr ? folder : ".") / "Quadrille";
}

std::filesystem::path cache_folder() { return data_folder() / "cache"; }

}  // namespace quadrille::platform
