#include "platform/process.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// These need windows.h.
#include <bcrypt.h>
#include <objbase.h>
#include <shellapi.h>

#include <csignal>
#include <cstdio>
#include <stdexcept>
#include <thread>

namespace quadrille::platform {

// The manifest does the same for arguments, variables and the names of files.
void prepare_streams() {
  // It is not set back, since another command of the same pipeline may still be printing.
  SetConsoleOutputCP(CP_UTF8);
  DWORD mode = 0;
  // Only as text does typed input end at Ctrl+Z.
  if (!GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode)) _setmode(_fileno(stdin), _O_BINARY);
  for (std::FILE* const stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  const HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
  if (GetConsoleMode(errors, &mode))
    SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int process_id() { return static_cast<int>(GetCurrentProcessId()); }

void on_fatal_signals(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM, SIGBREAK}) std::signal(signal, handler);
}

void remove_while_dying(const char* path) { DeleteFileA(path); }

void die_of(int /*signal*/) { TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT); }

void survive_failed_writes() {}

void fill_with_random(std::span<char> bytes) {
  if (BCryptGenRandom(nullptr, reinterpret_cast<UCHAR*>(bytes.data()),
                      static_cast<ULONG>(bytes.size()), BCRYPT_USE_SYSTEM_PREFERRED_RNG) != 0) {
    throw std::runtime_error("no random numbers");
  }
}

bool open_in_browser(const std::string& url) {
  // On a thread of its own, since Windows may first ask the user which browser to take.
  std::thread([url] {
    CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    ShellExecuteA(nullptr, "open", url.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
    CoUninitialize();
  }).detach();
  return true;
}

}  // namespace quadrille::platform
