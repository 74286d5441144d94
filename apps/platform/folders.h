#pragma once

#include <filesystem>

namespace quadrille::platform {

[[nodiscard]] std::filesystem::path this_program();

// Quadrille's own among the user's folders.
[[nodiscard]] std::filesystem::path data_folder();
// Empty if the user has none.
[[nodiscard]] std::filesystem::path cache_folder();

}  // namespace quadrille::platform
