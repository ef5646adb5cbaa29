#pragma once

#include <optional>
#include <string_view>
#include <type_traits>
#include <variant>

#include "common/base/ascii.hpp"

namespace tictactoe {

/// An argument that only selects an overload.
template <class Type>
using As = std::type_identity<Type>;

/// Calls `action(As<T>{})` for the alternative T of `Variant` that has this verb, if there is one.
/// A new alternative is thus found by its verb, and does not compile until `action` can take it.
template <class Variant, class Result, std::size_t index = 0, class Action>
std::optional<Result> with_verb(std::string_view verb, const Action& action) {
  if constexpr (index == std::variant_size_v<Variant>) {
    return std::nullopt;
  } else {
    using Alternative = std::variant_alternative_t<index, Variant>;
    if (equal_ignoring_case(Alternative::verb, verb)) return action(As<Alternative>{});
    return with_verb<Variant, Result, index + 1>(verb, action);
  }
}

template <class... Alternatives>
std::string_view verb_of(const std::variant<Alternatives...>& line) {
  return std::visit([](const auto& alternative) { return alternative.verb; }, line);
}

}  // namespace tictactoe
