#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "api/json.h"

namespace quadrille::api {

// Fills a request from the parameters of a call. A request is a struct whose `read` names its
// fields. One that is missing or of another type throws, and the caller gets "api.bad_request".
class Params {
 public:
  explicit Params(const Json& object) : object_(&object) {}

  template <class Request>
  [[nodiscard]] Request as() const {
    Request request;
    request.read(*this);
    return request;
  }

  template <class T>
  void required(const char* name, T& field) const {
    const Json* value = find(name);
    if (value == nullptr || !convert(*value, field)) refuse(name);
  }

  // Leaves the field as it is, if the call has none.
  template <class T>
  void optional(const char* name, T& field) const {
    if (find(name) != nullptr) required(name, field);
  }

 private:
  [[nodiscard]] const Json* find(const char* name) const;
  [[noreturn]] static void refuse(const char* name);

  static bool convert(const Json& value, bool& field);
  static bool convert(const Json& value, int& field);
  static bool convert(const Json& value, std::int64_t& field);
  static bool convert(const Json& value, std::uint64_t& field);
  static bool convert(const Json& value, double& field);
  static bool convert(const Json& value, std::string& field);
  static bool convert(const Json& value, Pos& field);
  // For a document with a reader of its own, such as a Record. It lasts as long as the call.
  static bool convert(const Json& value, const Json*& field);

  template <class T>
  static bool convert(const Json& value, std::optional<T>& field) {
    return convert(value, field.emplace());
  }

  template <class T>
  static bool convert(const Json& value, std::vector<T>& field) {
    if (!value.is_array()) return false;
    for (const Json& item : value.get_ref<const Json::array_t&>()) {
      if (!convert(item, field.emplace_back())) return false;
    }
    return true;
  }

  template <class Request>
  static bool convert(const Json& value, Request& field) {
    field.read(Params(value));
    return true;
  }

  const Json* object_;
};

// Of a call that takes nothing.
struct EmptyRequest {
  static void read(const Params& /*params*/) {}
};

}  // namespace quadrille::api
