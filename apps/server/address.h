#pragma once

#include <string>
#include <vector>

#include "server/http/event_loop.h"

namespace quadrille::server {

// What to open in a browser to reach `listening`, likeliest first. For a server that listens
// everywhere these are the machine's addresses on its networks, or loopback if it is on none.
[[nodiscard]] std::vector<std::string> urls_of(const Endpoint& listening);

// What limits on an address count by: an IPv4 address, or the 64-bit prefix that an IPv6 subscriber
// holds whole.
[[nodiscard]] std::string subscriber_of(const std::string& address);

}  // namespace quadrille::server
