#pragma once

#include <memory>
#include <string>

#include "omok/solve/network/weights.h"

namespace quadrille::omok {

[[nodiscard]] Result<std::shared_ptr<const network::Weights>> read_network(const std::string& path);

// The built-in one, or the file that QUADRILLE_OMOK_NETWORK names. Empty if that says "none", or
// names a file that cannot be used, which is then reported once on standard error.
[[nodiscard]] const std::string& chosen_network_file();
// Null if there is none.
[[nodiscard]] std::shared_ptr<const network::Weights> chosen_network();

}  // namespace quadrille::omok
