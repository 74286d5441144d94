#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/error.h"

// JSON as the JavaScript library lz-string packs it into base 64. It has no kept port to C++.
namespace quadrille {

inline constexpr std::size_t kLongestUnpackedJson = std::size_t{1} << 20U;

// Takes JSON that is all ASCII.
[[nodiscard]] std::string pack_json(std::string_view json);

// What is not ASCII comes out as an escape. Whatever follows the end mark is passed over.
[[nodiscard]] Result<std::string> unpack_json(std::string_view packed);

[[nodiscard]] std::unexpected<Error> link_cut_off();

}  // namespace quadrille
