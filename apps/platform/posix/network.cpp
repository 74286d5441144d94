#include "platform/network.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/tcp.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>

namespace quadrille::platform {
namespace {

// Descriptors for the site's files, the loop itself, and the connections that are being refused.
constexpr rlim_t kSpareFiles = 128;

bool is_on_a_network(const ifaddrs& interface) {
  return interface.ifa_addr != nullptr && interface.ifa_addr->sa_family == AF_INET &&
         (interface.ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
}

// Such as "eth0", "enp3s0" and "wlan0".
bool is_physical(std::string_view name) { return name.starts_with('e') || name.starts_with("wl"); }

}  // namespace

std::vector<NetworkAddress> network_addresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
  std::vector<NetworkAddress> addresses;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (!is_on_a_network(*each)) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    const auto* address = reinterpret_cast<const sockaddr_in*>(each->ifa_addr);
    inet_ntop(AF_INET, &address->sin_addr, text.data(), text.size());
    addresses.push_back({text.data(), is_physical(each->ifa_name)});
  }
  return addresses;
}

// Each connection is an open file.
int make_room_for_connections(int wanted) {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return wanted;
  const rlimit raised{files.rlim_max, files.rlim_max};
  if (setrlimit(RLIMIT_NOFILE, &raised) == 0) files = raised;
  const rlim_t usable = files.rlim_cur - std::min(kSpareFiles, files.rlim_cur / 2);
  return static_cast<int>(std::min<rlim_t>(wanted, usable));
}

bool is_reusing_addresses_safe() { return true; }

void drop_when_unacknowledged(std::uintptr_t socket, std::chrono::seconds patience) {
  const auto limit = static_cast<unsigned>(std::chrono::milliseconds(patience).count());
  setsockopt(static_cast<int>(socket), IPPROTO_TCP, TCP_USER_TIMEOUT, &limit, sizeof limit);
}

}  // namespace quadrille::platform
