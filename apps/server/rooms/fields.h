#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "api/json.h"
#include "core/text.h"

namespace quadrille::server {

// The fields of a request's JSON body. The first that is wrong is remembered, and reads as empty.
class Fields {
 public:
  explicit Fields(Result<Json> object);

  [[nodiscard]] const Json& at(const char* name) const;
  [[nodiscard]] bool has(const char* name) const { return !at(name).is_null(); }

  std::string text(const char* name, const std::optional<std::string>& otherwise = {});
  std::int64_t number(const char* name, int least, int most, std::optional<int> otherwise = {});
  // From 0, with no limit that a client could mean to pass.
  std::int64_t count(const char* name);
  bool flag(const char* name, bool otherwise);
  // What the client calls its request, so that a retry is harmless. It is given in ASCII.
  std::string id();
  // Empty if there is none.
  std::string player_name();

  std::string choice(const char* name, const auto& choices,
                     std::optional<std::string> otherwise = {}) {
    if (!has(name) && otherwise) return *otherwise;
    if (at(name).is_string() && std::ranges::contains(choices, at(name).get<std::string>()))
      return at(name);
    refuse(name, concat("one of ", join(choices, ", ")));
    return {};
  }

  void refuse(std::string_view name, std::string_view wanted);

  [[nodiscard]] Result<void> check() const;
  template <class T>
  [[nodiscard]] Result<T> give(T value) const {
    return check().transform([&] { return std::move(value); });
  }

 private:
  Json object_ = Json::object();
  std::optional<Error> error_;
};

}  // namespace quadrille::server
