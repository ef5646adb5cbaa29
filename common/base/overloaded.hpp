#pragma once

namespace tictactoe {

/// One visitor for std::visit, made of several lambdas.
template <class... Lambdas>
struct Overloaded : Lambdas... {
  using Lambdas::operator()...;
};

}  // namespace tictactoe
