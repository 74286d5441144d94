#pragma once

#include <algorithm>
#include <ranges>
#include <span>

#include "server/rooms/match.h"

namespace quadrille::server {

// One type of action in a match of the class M.
template <class M>
struct ActionType {
  std::string_view name;
  Result<void> (M::*apply)(Roster&, const Action&);
  // Gives its checked fields. Null for an action that no request may name.
  Json (*read)(Fields&);
};

[[nodiscard]] inline Json name_field(Fields& request) { return {{"name", request.player_name()}}; }

template <class M>
[[nodiscard]] const ActionType<M>& action_type(std::span<const ActionType<M>> types,
                                               std::string_view name) {
  return *std::ranges::find(types, name, &ActionType<M>::name);
}

template <class M>
[[nodiscard]] Action read_action_of(std::span<const ActionType<M>> types, Fields& request) {
  auto names = types | std::views::filter(&ActionType<M>::read) |
               std::views::transform(&ActionType<M>::name) | std::ranges::to<std::vector>();
  Action action{request.choice("type", names)};
  if (!action.type.empty()) action.fields = action_type(types, action.type).read(request);
  return action;
}

template <class T>
[[nodiscard]] std::optional<T> optional_at(const Json& json, const char* key) {
  const auto value = json.find(key);
  return value == json.end() || value->is_null() ? std::nullopt : std::optional(value->get<T>());
}

}  // namespace quadrille::server
