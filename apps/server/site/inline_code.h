#pragma once

#include <set>
#include <string>
#include <string_view>

namespace quadrille::server {

// The scripts and styles that a page holds, each as the text that a browser will hash.
struct InlineCode {
  std::set<std::string> scripts;
  std::set<std::string> styles;
  std::set<std::string> style_attributes;
  bool loads_scripts = false;

  [[nodiscard]] bool empty() const {
    return scripts.empty() && styles.empty() && style_attributes.empty();
  }
};

// Reads the site's own HTML and SVG. It is no sanitizer: what it misses, the browser blocks.
[[nodiscard]] InlineCode find_inline_code(std::string_view page);

}  // namespace quadrille::server
