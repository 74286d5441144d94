#include "omok-native/network.h"

#include <cstdlib>
#include <print>

#include "cli/framework/input.h"

namespace quadrille::omok {
namespace {

// NOLINTNEXTLINE(*-avoid-c-arrays): only the compiler knows its size.
constexpr unsigned char kBuiltIn[] = {
#embed "../../engine/omok/solve/network/omok.network"
};

std::string choose_file() {
  const char* const variable = std::getenv("QUADRILLE_OMOK_NETWORK");
  const std::string path = variable == nullptr ? "" : variable;
  if (path.empty()) return {std::begin(kBuiltIn), std::end(kBuiltIn)};
  if (path == "none") return "";
  const auto file = cli::read_file(path);
  const auto weights = file.and_then(network::Weights::read);
  if (weights) return *file;
  std::println(stderr, "{}: {}; going on without a network", path, weights.error().describe());
  return "";
}

}  // namespace

Result<std::shared_ptr<const network::Weights>> read_network(const std::string& path) {
  return cli::read_file(path).and_then(network::Weights::read);
}

const std::string& chosen_network_file() {
  static const std::string file = choose_file();
  return file;
}

std::shared_ptr<const network::Weights> chosen_network() {
  static const auto weights = network::Weights::read(chosen_network_file()).value_or(nullptr);
  return weights;
}

}  // namespace quadrille::omok
