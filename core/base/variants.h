// Choosing by what a variant holds, so that the compiler names every place that misses a case.
#pragma once

#include <utility>
#include <variant>

namespace fw {

template <typename... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// Calls the one of `cases` that takes what `value` holds.
template <typename Variant, typename... Cases>
decltype(auto) by_kind(Variant&& value, Cases... cases) {
  return std::visit(Overloaded{std::move(cases)...}, std::forward<Variant>(value));
}

}  // namespace fw
