#include "server/rooms/fields.h"

#include <limits>

#include "server/store/store.h"

namespace quadrille::server {
namespace {

constexpr int kLongestName = 40;
constexpr std::size_t kLongestActionId = 128;

bool has_controls(std::string_view text) {
  return std::ranges::any_of(text, [](unsigned char c) { return c < 0x20 || c == 0x7F; });
}

}  // namespace

Fields::Fields(Result<Json> object) {
  if (object && !object->is_object())
    object = fail("request.bad_body", "a JSON object is expected");
  if (object) {
    object_ = *std::move(object);
  } else {
    error_ = object.error();
  }
}

const Json& Fields::at(const char* name) const {
  static const Json absent;
  const auto found = object_.find(name);
  return found == object_.end() ? absent : *found;
}

std::string Fields::text(const char* name, const std::optional<std::string>& otherwise) {
  if (!has(name) && otherwise) return *otherwise;
  if (at(name).is_string() && !has_controls(at(name).get<std::string>())) return at(name);
  refuse(name, "text without control characters");
  return {};
}

std::int64_t Fields::number(const char* name, int least, int most, std::optional<int> otherwise) {
  if (!has(name) && otherwise) return *otherwise;
  const Json& value = at(name);
  if (value.is_number_integer() && value >= least && value <= most) return value;
  refuse(name, concat("a whole number from ", least, " to ", most));
  return least;
}

std::int64_t Fields::count(const char* name) {
  return number(name, 0, std::numeric_limits<int>::max());
}

bool Fields::flag(const char* name, bool otherwise) {
  if (at(name).is_boolean()) return at(name);
  if (has(name)) refuse(name, "true or false");
  return otherwise;
}

std::string Fields::id() {
  std::string id = at("id").is_number_integer() ? at("id").dump() : text("id");
  if (id.empty() || id.size() > kLongestActionId) {
    refuse("id", concat("1 to ", kLongestActionId, " bytes long"));
  }
  const bool is_ascii = std::ranges::all_of(id, [](unsigned char c) { return c < 0x80; });
  return is_ascii ? id : to_ascii(id);
}

std::string Fields::player_name() {
  std::string name(trim(text("name", "")));
  if (std::ranges::count_if(name, std::not_fn(is_utf8_continuation)) > kLongestName) {
    refuse("name", concat("at most ", kLongestName, " characters long"));
  }
  return name;
}

void Fields::refuse(std::string_view name, std::string_view wanted) {
  if (error_) return;
  error_ = fail("request.bad_field", "\"{field}\" must be {wanted}",
                {{"field", name}, {"wanted", wanted}})
               .error();
}

Result<void> Fields::check() const {
  if (error_) return std::unexpected(*error_);
  return {};
}

}  // namespace quadrille::server
