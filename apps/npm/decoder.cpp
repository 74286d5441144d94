// JavaScript decodes text itself, so the package leaves out ICU's 30 MB.

#include "cli/framework/decoder.h"

namespace quadrille::cli {

Decoder decoder_for(std::string_view /*start*/) { return std::identity(); }

std::optional<std::string> from_code_page(std::string_view /*bytes*/, const std::string& /*name*/) {
  return std::nullopt;
}

}  // namespace quadrille::cli
