#include "server/site/policy.h"

#include "core/text.h"
#include "server/digest.h"
#include "server/site/inline_code.h"

namespace quadrille::server {
namespace {

// Proxies commonly refuse more than 4 kB of headers, and a hash takes 54 bytes.
constexpr std::size_t kMostAttributeHashes = 40;

std::string hashes_of(const std::set<std::string>& texts) {
  std::string sources;
  for (const std::string& text : texts) sources += concat(" 'sha256-", sha256_base64(text), "'");
  return sources;
}

std::string script_directive(const InlineCode& code) {
  if (code.scripts.empty() && !code.loads_scripts) return "script-src 'none'";
  return concat("script-src 'self' 'wasm-unsafe-eval'", hashes_of(code.scripts));
}

std::string style_directives(const InlineCode& code) {
  std::string blocks = concat("style-src 'self'", hashes_of(code.styles));
  if (code.style_attributes.empty()) return blocks;
  if (code.style_attributes.size() > kMostAttributeHashes) {
    return concat(blocks, "; style-src-attr 'unsafe-inline'");
  }
  return concat(blocks, " 'unsafe-hashes'", hashes_of(code.style_attributes));
}

}  // namespace

std::string policy_for_page(std::string_view page) {
  const InlineCode code = find_inline_code(page);
  if (code.empty()) return std::string(kAppPolicy);
  // A page in one file also carries its workers, engines, fonts and pictures within itself.
  return concat("default-src 'none'; ", script_directive(code), "; ", style_directives(code),
                "; worker-src 'self' blob:; connect-src 'self' data: blob:; manifest-src 'self'; "
                "font-src 'self' data:; img-src 'self' data: blob:; base-uri 'none'; "
                "form-action 'none'");
}

}  // namespace quadrille::server
