#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "io/lines.h"

namespace quadrille {

struct XmlElement {
  std::string name;
  std::map<std::string, std::string, std::less<>> fields;  // Attributes, and its children's texts.

  // Empty if it has none of that name.
  [[nodiscard]] std::string_view field(std::string_view key) const;
};

// Finds the wanted elements of one XML document as its lines arrive, and has each parsed by itself.
// So a file of any size streams, and damage or a missing end costs no other element.
class XmlElements {
 public:
  using Sink = std::function<void(const Found<XmlElement>&)>;

  [[nodiscard]] static bool is_start(std::string_view line, std::string_view root);

  XmlElements(std::span<const std::string_view> wanted, std::string_view error_code)
      : wanted_(wanted), error_code_(error_code) {}

  void read_line(const Line& line, const Sink& sink);
  // Says if the document breaks off.
  void finish(const Sink& sink) const;

  [[nodiscard]] bool has_ended() const { return !root_.empty() && depth_ == 0; }

 private:
  void take(char next, const Sink& sink);
  void end_tag(const std::string& tag, const Sink& sink);
  void refuse_the_rest(const std::unexpected<Error>& cause, const Sink& sink);
  [[nodiscard]] Result<XmlElement> parse(const std::string& text) const;
  [[nodiscard]] std::unexpected<Error> damaged(std::string_view cause) const;

  std::span<const std::string_view> wanted_;
  std::string_view error_code_;
  std::string root_;
  std::string markup_;   // The tag, comment or the like that is being read.
  std::string element_;  // The wanted one that is being read.
  char quote_ = '\0';    // Of the attribute's value that `markup_` ends in.
  int line_ = 0;
  int markup_line_ = 0;
  int element_line_ = 0;
  int element_depth_ = 0;
  int depth_ = 0;
  bool is_refused_ = false;
};

}  // namespace quadrille
