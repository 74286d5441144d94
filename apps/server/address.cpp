#include "server/address.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>

#include "core/text.h"

namespace quadrille::server {
namespace {

bool is_on_a_network(const ifaddrs& interface) {
  return interface.ifa_addr != nullptr && interface.ifa_addr->sa_family == AF_INET &&
         (interface.ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
}

// Tunnels and the bridges of containers come after Ethernet and Wi-Fi: "eth0", "enp3s0", "wlan0".
bool is_physical(std::string_view name) { return name.starts_with('e') || name.starts_with("wl"); }

std::vector<std::string> network_addresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
  std::vector<std::string> physical;
  std::vector<std::string> others;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (!is_on_a_network(*each)) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    const auto* address = reinterpret_cast<const sockaddr_in*>(each->ifa_addr);
    inet_ntop(AF_INET, &address->sin_addr, text.data(), text.size());
    (is_physical(each->ifa_name) ? physical : others).emplace_back(text.data());
  }
  physical.append_range(others);
  return physical;
}

std::string url_of(const std::string& address, int port) {
  return concat("http://", address.contains(':') ? concat('[', address, ']') : address, ':', port,
                '/');
}

}  // namespace

std::vector<std::string> urls_of(const Endpoint& listening) {
  const auto& [address, port] = listening;
  if (address != "0.0.0.0" && address != "::") return {url_of(address, port)};
  std::vector<std::string> urls;
  for (const std::string& each : network_addresses()) urls.push_back(url_of(each, port));
  if (urls.empty()) urls.push_back(url_of("127.0.0.1", port));
  return urls;
}

std::string subscriber_of(const std::string& address) {
  in6_addr parsed{};
  if (inet_pton(AF_INET6, address.c_str(), &parsed) != 1 || IN6_IS_ADDR_V4MAPPED(&parsed))
    return address;
  return {std::begin(parsed.s6_addr), std::begin(parsed.s6_addr) + 8};
}

}  // namespace quadrille::server
