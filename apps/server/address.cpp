#include "server/address.h"

#include <algorithm>
#include <boost/asio/ip/address_v6.hpp>

#include "core/text.h"
#include "platform/network.h"

namespace quadrille::server {
namespace {

std::string url_of(const std::string& address, int port) {
  return concat("http://", address.contains(':') ? concat('[', address, ']') : address, ':', port,
                '/');
}

}  // namespace

std::vector<std::string> urls_of(const Endpoint& listening) {
  const auto& [address, port] = listening;
  if (address != "0.0.0.0" && address != "::") return {url_of(address, port)};
  std::vector<std::string> urls;
  auto addresses = platform::network_addresses();
  std::ranges::stable_partition(addresses, &platform::NetworkAddress::is_physical);
  urls.reserve(addresses.size());
  for (const auto& each : addresses) urls.push_back(url_of(each.ipv4, port));
  if (urls.empty()) urls.push_back(url_of("127.0.0.1", port));
  return urls;
}

std::string subscriber_of(const std::string& address) {
  boost::system::error_code is_other;
  const auto parsed = boost::asio::ip::make_address_v6(address, is_other);
  if (is_other || parsed.is_v4_mapped()) return address;
  const auto bytes = parsed.to_bytes();
  return {bytes.begin(), bytes.begin() + 8};
}

}  // namespace quadrille::server
