#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>

#include "io/xml.h"
#include "omok/formats/document.h"

namespace quadrille::omok {

// RenjuNet's .rif: XML with a list of rules and one of players, and games that name them by id.
class RenjuNetDatabase {
 public:
  static constexpr std::array<std::string_view, 3> kElements{"rule", "player", "game"};

  void add(const Found<XmlElement>& found, const ReadOptions& options, FoundItems<Document>& out);

 private:
  [[nodiscard]] Result<Document> read_game(const XmlElement& game, const ReadOptions& options);

  std::map<std::string, Rule> rules_;
  std::map<std::string, std::string> players_;
};

}  // namespace quadrille::omok
