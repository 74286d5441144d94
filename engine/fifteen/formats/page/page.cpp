#include "fifteen/formats/page/page.h"

#include "core/rng.h"
#include "core/text.h"
#include "fifteen/formats/page/mechanism.h"
#include "fifteen/generate/scramble.h"

namespace quadrille::fifteen::page {
namespace {

constexpr Size kSize{4, 4};

// Without an icon of its own, a browser would ask the server for one.
constexpr std::string_view kIcon =
    "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'%3E"
    "%3Cpath d='M0 0h4v4H0zm5 0h4v4H5zM0 5h4v4H0z' fill='%2360a5fa'/%3E%3C/svg%3E";

std::string escape(std::string_view text) {
  std::string html;
  for (const char c : text) {
    switch (c) {
      case '&': html += "&amp;"; break;
      case '<': html += "&lt;"; break;
      case '>': html += "&gt;"; break;
      case '"': html += "&quot;"; break;
      default: html += c;
    }
  }
  return html;
}

std::string element(std::string_view tag, std::string_view text) {
  return concat('<', tag, '>', escape(text), "</", tag, '>');
}

std::string fill(std::string text, std::string_view placeholder, std::string_view value) {
  const std::size_t at = text.find(placeholder);
  return at == std::string::npos ? text : text.replace(at, placeholder.size(), value);
}

char letter_of(Tile tile) { return static_cast<char>('a' + home_of(tile)); }

std::string box_html(const Wording& wording, Tile tile, Pos at, GridLine line) {
  std::string label = line.axis == Axis::kX ? wording.past_column : wording.past_row;
  label = fill(label, "{tile}", concat(tile));
  label = fill(label, "{letter}", concat(letter_of(tile)));
  label = fill(label, "{line}", concat(line.after + 1));
  return concat("<input type=checkbox class=", line.class_name(), " aria-label=\"", escape(label),
                line.is_passed_at(at) ? "\" checked>" : "\">");
}

std::string tile_html(const Wording& wording, Tile tile, Pos at) {
  std::string html = "<div class=tile>";
  for (const GridLine line : grid_lines(kSize)) html += box_html(wording, tile, at, line);
  return concat(html, "<b>", tile, "</b><span>", letter_of(tile),
                "</span><i>X</i><i>Y</i></div>\n");
}

// A form of its own, so that its reset button restores this scramble and no other. With
// method=dialog, the Enter key submits nothing.
std::string game_html(const Wording& wording, const Picture& picture, int number,
                      const Board& board) {
  std::string html = concat("<input type=radio name=game class=pick id=pick", number,
                            " aria-label=\"", escape(picture.title),
                            number == 1 ? "\" checked>\n" : "\">\n", "<form class=game id=game",
                            number, " method=dialog autocomplete=off><div class=board>\n");
  for (int home = 0; home + 1 < board.cells(); ++home) {
    const Tile tile = tile_for(home);
    html += tile_html(wording, tile, kSize.pos_of(board.cell_of(tile)));
  }
  return concat(html, "</div><div class=bar>", element("h2", picture.title),
                "<div class=status role=status><p class=won>", escape(wording.solved),
                "</p></div><button type=reset>", escape(wording.reset), "</button></div></form>\n");
}

// The picture is written once, however many things show it.
std::string picture_css(const Picture& picture, int number) {
  return concat("#pick", number, ",#game", number, " .tile::before,#game", number,
                " .board::after{background-image:url(data:", picture.media_type, ";base64,",
                picture.base64, ")}\n");
}

std::string head_html(const Wording& wording, std::string_view style_sheet,
                      std::span<const Picture> pictures) {
  std::string html =
      concat("<meta charset=utf-8>\n",
             "<meta name=viewport content=\"width=device-width,initial-scale=1\">\n",
             element("title", wording.title), "\n<meta name=description content=\"",
             escape(wording.lead), "\">\n<link rel=icon href=\"", kIcon, "\">\n<style>\n",
             mechanism_css(kSize), "</style>\n<style>\n", style_sheet, "</style>\n<style>\n");
  for (int number = 0; const Picture& picture : pictures) html += picture_css(picture, ++number);
  return html + "</style>\n";
}

std::string options_html(const Wording& wording) {
  return concat("<div class=options>\n<label><input type=checkbox id=numbers checked>",
                escape(wording.numbers), "</label>\n<label><input type=checkbox id=minimal>",
                escape(wording.minimal), "</label>\n</div>\n");
}

std::string explanation_html(const Wording& wording) {
  std::string html = concat("<details>", element("summary", wording.how), '\n');
  for (const std::string& paragraph : wording.explanation) html += element("p", paragraph) + '\n';
  return html + "</details>\n";
}

}  // namespace

std::string write_page(const Wording& wording, std::string_view style_sheet,
                       std::span<const Picture> pictures, std::uint64_t seed) {
  std::string html = concat("<!doctype html>\n<html lang=\"", escape(wording.language), "\">\n",
                            head_html(wording, style_sheet, pictures), "<main>\n<header>",
                            element("h1", wording.title), element("p", wording.lead),
                            "</header>\n<div class=games role=group aria-label=\"",
                            escape(wording.choose), "\">\n");
  for (int index = 0; const Picture& picture : pictures) {
    Rng rng(seed, static_cast<std::uint64_t>(index));
    html += game_html(wording, picture, ++index, scramble(kSize, rng));
  }
  html +=
      concat("</div>\n", options_html(wording), explanation_html(wording), "</main>\n</html>\n");
  return html;
}

}  // namespace quadrille::fifteen::page
