#include "server/digest.h"

#include <boost/hash2/sha2.hpp>

#include "api/json.h"

namespace quadrille::server {

std::string sha256_base64(std::string_view bytes) {
  boost::hash2::sha2_256 hash;
  hash.update(bytes.data(), bytes.size());
  const auto digest = hash.result();
  return api::to_base64(std::string(digest.begin(), digest.end()));
}

}  // namespace quadrille::server
