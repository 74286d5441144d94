#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "api/json.h"

namespace quadrille::api {

class Context;

struct PictureFile {
  std::string name;
  std::string bytes;
};

// What the apps hand the engine for the page without scripts. The same order gives the same page.
struct PageOrder {
  Json wording;                    // A fifteen-page.json of web/locales.
  std::string style_sheet;         // web/games/fifteen/no-script/look.css
  std::vector<PictureFile> stock;  // Named as in the wording, one for each game.
  std::vector<PictureFile> own;    // They come first, and the last of the stock make way.
  std::uint64_t seed = 0;
};

[[nodiscard]] Result<std::string> fifteen_page(const PageOrder& order);

// "fifteen.page": a PageOrder with each file as {name, base64}, answered with {html}.
void add_fifteen_page(Context& context);

}  // namespace quadrille::api
