#include "server/http/negotiation.h"

#include <algorithm>
#include <charconv>
#include <optional>

#include "core/text.h"

namespace quadrille::server {
namespace {

// Below any weight that a header can state, so acceptable but the last choice.
constexpr double kLastResort = 0.0001;

// Reads "q=0.5". What cannot be read refuses the coding, which is the safe side.
double parse_weight(std::string_view parameter) {
  double weight = 0;
  if (parameter.starts_with("q=")) std::from_chars(parameter.begin() + 2, parameter.end(), weight);
  return weight >= 0 && weight <= 1 ? weight : 0;
}

}  // namespace

double weight_of(std::string_view coding, std::string_view accept_encoding) {
  const std::string list = to_lower(accept_encoding);
  std::optional<double> of_any;
  for (const std::string_view item : split(list, ',')) {
    const auto parts = words(item, "; \t");
    if (parts.empty()) continue;
    const double weight = parts.size() == 1 ? 1 : parse_weight(parts[1]);
    if (parts[0] == coding) return weight;
    if (parts[0] == "*") of_any = weight;
  }
  return of_any.value_or(coding == kIdentity ? kLastResort : 0);
}

bool names_etag(std::string_view if_none_match, std::string_view etag) {
  return std::ranges::any_of(words(if_none_match, ", \t"), [&](std::string_view tag) {
    if (tag.starts_with("W/")) tag.remove_prefix(2);
    return tag == etag || tag == "*";
  });
}

}  // namespace quadrille::server
