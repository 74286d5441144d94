#include "omok/formats/renlib.h"

#include <algorithm>

#include "core/text.h"
#include "omok/formats/sgf.h"
#include "omok/rules/notation.h"

namespace quadrille::omok {
namespace {

constexpr std::string_view kMagic = "\xFFRenLib\xFF";
constexpr std::size_t kHeaderSize = 20;
constexpr int kSide = 15;
constexpr char kCenter = 0x78;  // The oldest files have no header, and start with this point.

constexpr unsigned kHasSibling = 0x80;
constexpr unsigned kIsLeaf = 0x40;
constexpr unsigned kHasOldComment = 0x20;
constexpr unsigned kHasComment = 0x08;
constexpr unsigned kIsNoMove = 0x02;
constexpr unsigned kHasMoreFlags = 0x01;
constexpr unsigned kHasLabel = 0x01;  // In the second of the further flag bytes.

struct Entry {
  unsigned point = 0;
  unsigned flags = 0;
  std::string comment;
  std::string label;
};

class EntryReader {
 public:
  explicit EntryReader(std::string_view bytes) : bytes_(bytes) {}

  [[nodiscard]] bool at_end() const { return bytes_.size() < 2; }  // A stray byte may follow.

  // None if the bytes end inside it.
  std::optional<Entry> next() {
    Entry entry{.point = byte(), .flags = byte()};
    unsigned more_flags = 0;
    if ((entry.flags & kHasMoreFlags) != 0) {
      if (at_end()) return std::nullopt;
      byte();
      more_flags = byte();
    }
    const unsigned comment = entry.flags & (kHasComment | kHasOldComment);
    if (comment != 0 && !read_text(entry.comment, comment == kHasOldComment)) return std::nullopt;
    if ((more_flags & kHasLabel) != 0 && !read_text(entry.label)) return std::nullopt;
    return entry;
  }

 private:
  unsigned byte() {
    const auto value = static_cast<unsigned char>(bytes_.front());
    bytes_.remove_prefix(1);
    return value;
  }

  // It ends with a zero. An old one has the top bit set in its last character instead.
  bool read_text(std::string& text, bool is_old = false) {
    const auto is_last = [&](unsigned char c) { return c == 0 || (is_old && c > 0x7F); };
    const auto length =
        static_cast<std::size_t>(std::ranges::find_if(bytes_, is_last) - bytes_.begin());
    if (length == bytes_.size()) return false;
    text = bytes_.substr(0, length);
    if (const auto last = static_cast<char>(bytes_[length] & 0x7F); last != 0) text += last;
    std::ranges::replace(text, '\b', '\n');  // It parts a comment's title from its body.
    text = std::string(trim(text));
    bytes_.remove_prefix(std::min((length / 2 * 2) + 2, bytes_.size()));
    return true;
  }

  std::string_view bytes_;
};

// Where the next node hangs.
struct Branch {
  std::uint32_t parent = 0;
  std::size_t moves = 0;
};

Result<Branch> attach(const Entry& entry, Branch branch, Document& document) {
  Node node{.parent = branch.parent};
  if (!entry.comment.empty()) document.edit(node.comment) = entry.comment;
  if (entry.point == 0 && document.nodes.size() == 1) {
    document.nodes.front() = node;
    return branch;
  }
  const Pos at{.col = static_cast<int>(entry.point % 16) - 1,
               .row = static_cast<int>(entry.point / 16)};
  if (entry.point != 0 && !square(kSide).contains(at)) {
    return at_move(static_cast<int>(branch.moves) + 1,
                   off_board(concat("point ", entry.point), square(kSide)).error());
  }
  if (entry.point != 0 && !entry.label.empty()) {
    add_sgf_label(document.edit(document.nodes[branch.parent].properties), point_at(at),
                  entry.label);
  }
  if ((entry.flags & kIsNoMove) == 0) {
    node.color = kColors[branch.moves++ % 2];
    if (entry.point != 0) node.move = point_at(at);
  }
  return Branch{.parent = document.add(node), .moves = branch.moves};
}

Result<void> decode_texts(Entry& entry, const ReadOptions& options) {
  for (std::string* text : {&entry.comment, &entry.label}) {
    if (text->empty()) continue;
    auto decoded = decode(*text, options.charset, options);
    if (!decoded) return pass_on(decoded);
    *text = *std::move(decoded);
  }
  return {};
}

}  // namespace

bool is_renlib(std::string_view first_bytes) {
  return first_bytes.starts_with(kMagic.substr(0, 2)) ||
         (first_bytes.size() >= 2 && first_bytes[0] == kCenter &&
          (static_cast<unsigned char>(first_bytes[1]) & ~(kHasSibling | kIsLeaf | 0x08U)) == 0 &&
          !is_letter(first_bytes[1]));
}

Result<Document> read_renlib(std::string_view bytes, const ReadOptions& options) {
  if (bytes.front() != kCenter) {
    if (!bytes.starts_with(kMagic) || bytes.size() < kHeaderSize) return cut_off(0);
    bytes.remove_prefix(kHeaderSize);
  }
  Document document{.setup = {.side = kSide, .rule = options.rule}};
  document.nodes.reserve((bytes.size() / 2) + 1);
  std::vector<Branch> siblings_due;
  Branch branch;
  for (EntryReader reader(bytes); !reader.at_end();) {
    std::optional<Entry> entry = reader.next();
    if (!entry) return cut_off(branch.moves);
    if (const auto decoded = decode_texts(*entry, options); !decoded) return pass_on(decoded);
    if ((entry->flags & kHasSibling) != 0) siblings_due.push_back(branch);
    if (siblings_due.size() > kDeepestVariation) return too_deep();
    const auto below = attach(*entry, branch, document);
    if (!below) return pass_on(below);
    branch = *below;
    if ((entry->flags & kIsLeaf) == 0) continue;
    if (siblings_due.empty()) break;
    branch = siblings_due.back();
    siblings_due.pop_back();
  }
  // Real libraries promise siblings that never come.
  document.nodes.shrink_to_fit();
  return document;
}

}  // namespace quadrille::omok
