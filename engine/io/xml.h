#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "io/reader.h"

namespace quadrille {

// Valid only while it is being read.
struct XmlTag {
  std::string_view name;
  bool starts = false;  // <game/> both starts and ends its element.
  bool ends = false;
  std::string_view attributes;   // As they are written.
  std::string_view text_before;  // Since the tag before.

  // Empty if the tag has none of that name. The error is a cause for `Damaged`.
  [[nodiscard]] std::expected<std::string, std::string_view> attribute(std::string_view key) const;
};

// Hands over the tags of one XML document as its lines arrive, so that a file of any size streams,
// and a damaged tag or a missing end costs no other element.
class XmlTags {
 public:
  using Sink = std::function<void(const Found<XmlTag>&)>;
  using Damaged = std::unexpected<Error> (*)(std::string_view cause);

  [[nodiscard]] static bool is_start(std::string_view line, std::string_view root);

  explicit XmlTags(Damaged damaged) : damaged_(damaged) {}

  void read_line(const Line& line, const Sink& sink);
  // Says if the document breaks off.
  void finish(const Sink& sink) const;

  [[nodiscard]] bool has_ended() const { return ended_; }

 private:
  // Each of these takes what it can from the front of `text`.
  void read_text(std::string_view& text);
  void skip_markup(std::string_view& text);
  void read_tag(std::string_view& text, const Sink& sink);

  void end_tag(const Sink& sink);
  void refuse_the_rest(const std::unexpected<Error>& cause, const Sink& sink);

  Damaged damaged_;
  std::string root_end_;     // Such as "</database>".
  std::string skipping_to_;  // The end of the comment or the like that is being passed over.
  std::string text_;
  std::string tag_;    // So far; empty between tags.
  char quote_ = '\0';  // Of the attribute's value that `tag_` ends in.
  int line_ = 0;
  int tag_line_ = 0;
  int depth_ = 0;
  bool refused_ = false;
  bool ended_ = false;
};

}  // namespace quadrille
