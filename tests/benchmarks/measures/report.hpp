#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "benchmarks/measures/samples.hpp"

namespace tictactoe::benchmark {

/// What a row is judged by: our figure, or its ratio to the floor's.
enum class Judged { ours, ratio };

struct Row {
  std::string measure;
  std::string_view unit;
  Samples ours;   // one for each round
  Samples floor;  // empty where the floor has no such figure
  Judged judged{};
  std::optional<double> at_most;
};

using Rows = std::vector<Row>;

std::string table_heading();

/// Medians, then the least and the greatest round of what is judged, and the verdict.
std::string table_line(const Row& row);

}  // namespace tictactoe::benchmark
