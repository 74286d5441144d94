#include "io/base64.h"

#include <algorithm>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <iterator>
#include <memory>

#include "core/text.h"

namespace quadrille {

namespace iterators = boost::archive::iterators;

Result<std::string> from_base64(std::string_view text) {
  using Bytes = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
  text = trim(text, "=");
  std::string bytes;
  try {
    std::copy_n(Bytes(std::to_address(text.begin())), text.size() * 3 / 4,
                std::back_inserter(bytes));
  } catch (const iterators::dataflow_exception&) {
    return fail("api.bad_request", "not base64");
  }
  return bytes;
}

std::string to_base64(std::string_view bytes) {
  using Text = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
  std::string text;
  std::copy(Text(std::to_address(bytes.begin())), Text(std::to_address(bytes.end())),
            std::back_inserter(text));
  return text.append((4 - (text.size() % 4)) % 4, '=');
}

}  // namespace quadrille
