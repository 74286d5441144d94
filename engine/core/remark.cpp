#include "core/remark.h"

#include "core/text.h"

namespace quadrille {

bool is_remark(std::string_view line) {
  line = trim(line);
  if (line.starts_with('#')) return line.size() == 1 || !is_letter(line[1]);
  if (line.starts_with("sep=")) return line.size() <= std::string_view("sep=;").size();
  return line.starts_with("// ") || line.starts_with("```") || line == "\x1A";
}

}  // namespace quadrille
