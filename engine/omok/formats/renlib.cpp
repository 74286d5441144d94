#include <algorithm>

#include "core/text.h"
#include "io/bytes.h"
#include "omok/formats/programs.h"
#include "omok/formats/sgf.h"
#include "omok/rules/notation.h"

namespace quadrille::omok {
namespace {

constexpr std::string_view kMagic = "\xFFRenLib\xFF";
constexpr std::size_t kHeaderSize = 20;
constexpr int kSide = 15;
constexpr char kCenter = 0x78;  // The oldest files have no header, and start with this point.

constexpr int kHasSibling = 0x80;
constexpr int kIsLeaf = 0x40;
constexpr int kHasOldComment = 0x20;
constexpr int kIsMarked = 0x10;
constexpr int kHasComment = 0x08;
constexpr int kIsNoMove = 0x02;
constexpr int kHasMoreFlags = 0x01;
constexpr int kHasLabel = 0x01;  // In the second of the further flag bytes.

struct Entry {
  int point = 0;
  int flags = 0;
  std::string comment;
  std::string label;
};

// It ends with a zero. An old one has the top bit set in its last character instead.
std::string take_text(Bytes& bytes, bool is_old = false) {
  const auto is_last = [&](unsigned char c) { return c == 0 || (is_old && c > 0x7F); };
  const std::string_view rest = bytes.rest();
  std::string text(bytes.take(std::ranges::find_if(rest, is_last) - rest.begin()));
  const bool is_padded = text.size() % 2 == 0;
  if (const auto last = static_cast<char>(bytes.u8() & 0x7F); last != 0) text += last;
  if (is_padded && !bytes.rest().empty()) bytes.take(1);
  std::ranges::replace(text, '\b', '\n');  // It parts a comment's title from its body.
  return std::string(trim(text));
}

Entry take_entry(Bytes& bytes) {
  Entry entry{.point = bytes.u8(), .flags = bytes.u8()};
  const int more_flags = (entry.flags & kHasMoreFlags) != 0 ? bytes.u16() : 0;
  const int comment = entry.flags & (kHasComment | kHasOldComment);
  if (comment != 0) entry.comment = take_text(bytes, comment == kHasOldComment);
  if ((more_flags & kHasLabel) != 0) entry.label = take_text(bytes);
  return entry;
}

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
  const Pos at{.col = (entry.point % 16) - 1, .row = entry.point / 16};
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
  if (entry.point != 0 && (entry.flags & kIsMarked) != 0)
    document.edit(node.properties) = write_sgf_marks(std::array{Mark{point_at(at), "○"}});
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
          (static_cast<unsigned char>(first_bytes[1]) & ~(kHasSibling | kIsLeaf | kHasComment)) ==
              0 &&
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
  for (Bytes entries(bytes); entries.rest().size() >= 2;) {  // A stray byte may follow.
    Entry entry = take_entry(entries);
    if (entries.ran_out()) return cut_off(branch.moves);
    if (const auto decoded = decode_texts(entry, options); !decoded) return pass_on(decoded);
    if ((entry.flags & kHasSibling) != 0) siblings_due.push_back(branch);
    if (siblings_due.size() > kDeepestVariation) return too_deep();
    const auto below = attach(entry, branch, document);
    if (!below) return pass_on(below);
    branch = *below;
    if ((entry.flags & kIsLeaf) == 0) continue;
    if (siblings_due.empty()) break;
    branch = siblings_due.back();
    siblings_due.pop_back();
  }
  // Real libraries promise siblings that never come.
  document.nodes.shrink_to_fit();
  return document;
}

}  // namespace quadrille::omok
