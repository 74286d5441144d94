#include "server/digest.h"

#include <algorithm>
#include <boost/hash2/sha2.hpp>

#include "core/text.h"
#include "io/base64.h"
#include "platform/process.h"

namespace quadrille::server {

std::string sha256_base64(std::string_view bytes) {
  boost::hash2::sha2_256 hash;
  hash.update(bytes.data(), bytes.size());
  const auto digest = hash.result();
  return to_base64(std::string(digest.begin(), digest.end()));
}

std::string random_id() {
  std::string bytes(16, '\0');
  platform::fill_with_random(bytes);
  std::string id(trim(to_base64(bytes), "="));
  std::ranges::replace(id, '+', '-');
  std::ranges::replace(id, '/', '_');
  return id;
}

}  // namespace quadrille::server
