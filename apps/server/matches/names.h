#pragma once

#include <cstdint>
#include <string>

namespace quadrille::server {

inline constexpr int kGeneratedNames = 320;

// Two English words, such as "Brave Otter", which the site translates one by one. With one seed,
// every number below kGeneratedNames gives another name.
[[nodiscard]] std::string generated_name(std::uint32_t seed, int number);

}  // namespace quadrille::server
