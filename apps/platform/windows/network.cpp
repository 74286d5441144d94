#include "platform/network.h"

#include <ws2tcpip.h>
// This needs ws2tcpip.h.
#include <iphlpapi.h>

#include <array>

namespace quadrille::platform {

std::vector<NetworkAddress> network_addresses() {
  std::vector<IP_ADAPTER_ADDRESSES> room(512);
  auto size = static_cast<ULONG>(room.size() * sizeof room[0]);
  if (GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, nullptr, room.data(), &size) !=
      NO_ERROR)
    return {};
  std::vector<NetworkAddress> addresses;
  for (const auto* adapter = room.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK)
      continue;
    // A virtual machine's switch passes for Ethernet, but has no gateway. Nor has a hotspot.
    const bool is_physical =
        adapter->IfType == IF_TYPE_IEEE80211 ||
        (adapter->IfType == IF_TYPE_ETHERNET_CSMACD && adapter->FirstGatewayAddress != nullptr);
    for (const auto* each = adapter->FirstUnicastAddress; each != nullptr; each = each->Next) {
      std::array<char, INET_ADDRSTRLEN> text{};
      const auto* address = reinterpret_cast<const sockaddr_in*>(each->Address.lpSockaddr);
      inet_ntop(AF_INET, &address->sin_addr, text.data(), text.size());
      addresses.push_back({text.data(), is_physical});
    }
  }
  return addresses;
}

int make_room_for_connections(int wanted) { return wanted; }

bool is_reusing_addresses_safe() { return false; }

void drop_when_unacknowledged(std::uintptr_t socket, std::chrono::seconds patience) {
  const auto limit = static_cast<DWORD>(patience.count());
  setsockopt(socket, IPPROTO_TCP, TCP_MAXRT, reinterpret_cast<const char*>(&limit), sizeof limit);
}

}  // namespace quadrille::platform
