#include "api/fifteen/page.h"

#include "api/context.h"
#include "core/text.h"
#include "fifteen/formats/page/page.h"
#include "fifteen/formats/page/picture.h"
#include "io/base64.h"

namespace quadrille::api {
namespace {

namespace page = fifteen::page;

std::string phrase(const Json& wording, std::string_view key) {
  std::string text;
  Params(wording).required(concat("fifteen.page.", key).c_str(), text);
  return text;
}

page::Wording read_wording(const Json& json) {
  return {.language = phrase(json, "language"),
          .title = phrase(json, "title"),
          .lead = phrase(json, "lead"),
          .choose = phrase(json, "choose"),
          .reset = phrase(json, "reset"),
          .solved = phrase(json, "solved"),
          .numbers = phrase(json, "numbers"),
          .minimal = phrase(json, "minimal"),
          .past_column = phrase(json, "past_column"),
          .past_row = phrase(json, "past_row"),
          .how = phrase(json, "how"),
          .explanation = {phrase(json, "how_play"), phrase(json, "how_state"),
                          phrase(json, "how_rules")}};
}

Result<page::Picture> read_picture(const PictureFile& file, std::string title) {
  const auto type = page::picture_type(file.bytes);
  if (!type) {
    return fail("fifteen.not_a_picture",
                "{file} is not a whole PNG, JPEG, GIF, WebP, AVIF or SVG picture",
                {{"file", file.name}});
  }
  return page::Picture{std::move(title), *type, to_base64(file.bytes)};
}

struct EncodedFile {
  std::string name;
  std::string base64;

  void read(const Params& params) {
    params.required("name", name);
    params.required("base64", base64);
  }
};

struct PageRequest {
  const Json* wording = nullptr;
  std::string style_sheet;
  std::vector<EncodedFile> stock;
  std::vector<EncodedFile> own;
  std::uint64_t seed = 0;

  void read(const Params& params) {
    params.required("wording", wording);
    params.required("style_sheet", style_sheet);
    params.required("stock", stock);
    params.required("own", own);
    params.optional("seed", seed);
  }
};

Result<std::vector<PictureFile>> read_files(const std::vector<EncodedFile>& list) {
  std::vector<PictureFile> files;
  for (const EncodedFile& file : list) {
    auto bytes = from_base64(file.base64);
    if (!bytes) return pass_on(bytes);
    files.push_back({file.name, std::move(*bytes)});
  }
  return files;
}

Result<Json> page_call(const PageRequest& request) {
  auto stock = read_files(request.stock);
  if (!stock) return pass_on(stock);
  auto own = read_files(request.own);
  if (!own) return pass_on(own);
  auto html = fifteen_page({.wording = *request.wording,
                            .style_sheet = request.style_sheet,
                            .stock = std::move(*stock),
                            .own = std::move(*own),
                            .seed = request.seed});
  if (!html) return pass_on(html);
  return Json{{"html", std::move(*html)}};
}

}  // namespace

Result<std::string> fifteen_page(const PageOrder& order) {
  const std::size_t games = order.stock.size();
  const std::size_t own = order.own.size();
  if (own > games) {
    return fail("fifteen.too_many_pictures", "the page holds {max} pictures, not {count}",
                {{"max", games}, {"count", own}});
  }
  std::vector<page::Picture> pictures;
  for (std::size_t game = 0; game < games; ++game) {
    const PictureFile& file = game < own ? order.own[game] : order.stock[game - own];
    auto picture =
        read_picture(file, game < own ? concat(phrase(order.wording, "own"), ' ', game + 1)
                                      : phrase(order.wording, concat("picture.", file.name)));
    if (!picture) return pass_on(picture);
    pictures.push_back(std::move(*picture));
  }
  return page::write_page(read_wording(order.wording), order.style_sheet, pictures, order.seed);
}

void add_fifteen_page(Context& context) {
  context.add_call<PageRequest>("fifteen.page", page_call);
}

}  // namespace quadrille::api
