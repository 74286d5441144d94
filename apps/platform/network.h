#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

namespace quadrille::platform {

struct NetworkAddress {
  std::string ipv4;
  bool is_physical;  // Of Ethernet or Wi-Fi, as against a tunnel or a bridge of containers.
};

// This machine's, without loopback.
[[nodiscard]] std::vector<NetworkAddress> network_addresses();

// Takes as many connections as the system grants, and says how many of `wanted` that allows.
[[nodiscard]] int make_room_for_connections(int wanted);

// Whether SO_REUSEADDR only lets a server start again at once. On Windows it would also let a
// second one take the same port.
[[nodiscard]] bool is_reusing_addresses_safe();

// Ends a TCP connection once sent bytes have gone unacknowledged for so long.
void drop_when_unacknowledged(std::uintptr_t socket, std::chrono::seconds patience);

}  // namespace quadrille::platform
