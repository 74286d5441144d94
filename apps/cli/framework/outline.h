#pragma once

#include <string>
#include <vector>

namespace quadrille::cli {

struct OptionOutline {
  std::string name;         // "--out", or "FILE" for an argument that stands by itself.
  std::string placeholder;  // Of its value. Empty for a flag.
  std::string help;
  std::string default_value;
  std::string variable;
  std::vector<std::string> choices;
  bool required = false;

  [[nodiscard]] bool is_positional() const { return !name.starts_with('-'); }
};

// A command as it was defined, from which its manual and its completions are made.
struct Outline {
  std::string name;
  std::string description;
  std::vector<OptionOutline> options;
  std::vector<std::string> examples;
  std::vector<Outline> commands;
};

}  // namespace quadrille::cli
