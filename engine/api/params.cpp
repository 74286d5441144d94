#include "api/params.h"

#include <stdexcept>
#include <utility>

#include "core/text.h"

namespace quadrille::api {
namespace {

template <class Integer>
bool narrow_into(auto number, Integer& field) {
  field = static_cast<Integer>(number);
  return std::in_range<Integer>(number);
}

bool convert_integer(const Json& value, auto& field) {
  if (value.is_number_unsigned()) return narrow_into(value.get<std::uint64_t>(), field);
  return value.is_number_integer() && narrow_into(value.get<std::int64_t>(), field);
}

}  // namespace

const Json* Params::find(const char* name) const {
  const auto found = object_->find(name);
  return found == object_->end() ? nullptr : &*found;
}

void Params::refuse(const char* name) {
  throw std::invalid_argument(concat("'", name, "' is missing or of the wrong type"));
}

bool Params::convert(const Json& value, bool& field) {
  if (value.is_boolean()) value.get_to(field);
  return value.is_boolean();
}

bool Params::convert(const Json& value, int& field) { return convert_integer(value, field); }

bool Params::convert(const Json& value, std::int64_t& field) {
  return convert_integer(value, field);
}

bool Params::convert(const Json& value, std::uint64_t& field) {
  return convert_integer(value, field);
}

bool Params::convert(const Json& value, double& field) {
  if (value.is_number()) value.get_to(field);
  return value.is_number();
}

bool Params::convert(const Json& value, std::string& field) {
  if (value.is_string()) value.get_to(field);
  return value.is_string();
}

bool Params::convert(const Json& value, Pos& field) {
  return value.is_array() && value.size() == 2 && convert(value.front(), field.col) &&
         convert(value.back(), field.row);
}

bool Params::convert(const Json& value, const Json*& field) {
  field = &value;
  return true;
}

}  // namespace quadrille::api
