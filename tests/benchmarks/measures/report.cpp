#include "benchmarks/measures/report.hpp"

#include <cmath>

#include <fmt/format.h>

namespace tictactoe::benchmark {
namespace {

constexpr std::string_view columns = "{:<50} {:>10} {:>10} {:>6} {:>13}  {:<14} {}\n";

std::string figure(double value) {
  const bool whole = std::abs(value) >= 100 || value == std::round(value);
  return fmt::format("{:.{}f}", value, whole ? 0 : 2);
}

std::string median_with_unit(const Samples& samples, std::string_view unit) {
  return samples.empty() ? "" : fmt::format("{} {:<3}", figure(median(samples)), unit);
}

std::string ratio(const Row& row) {
  if (row.floor.empty() || std::ranges::min(row.floor) <= 0) return "";
  return fmt::format("{:.2f}", median(ratios(row.ours, row.floor)));
}

std::string spread(const Samples& samples) {
  if (samples.size() < 2) return "";
  const auto [least, greatest] = std::ranges::minmax(samples);
  return fmt::format("{}..{}", figure(least), figure(greatest));
}

std::string target(const Row& row) {
  if (!row.at_most) return "";
  return fmt::format("{} <= {}", row.judged == Judged::ratio ? "ratio" : "ours", *row.at_most);
}

std::string_view verdict(const Samples& judged, std::optional<double> at_most) {
  if (!at_most) return "";
  return median(judged) <= *at_most ? "held" : "MISSED";
}

}  // namespace

std::string table_heading() {
  return fmt::format(columns, "Measure", "Ours    ", "Floor    ", "Ratio", "Spread", "Target",
                     "Verdict");
}

std::string table_line(const Row& row) {
  const Samples judged = row.judged == Judged::ratio ? ratios(row.ours, row.floor) : row.ours;
  return fmt::format(columns, row.measure, median_with_unit(row.ours, row.unit),
                     median_with_unit(row.floor, row.unit), ratio(row), spread(judged), target(row),
                     verdict(judged, row.at_most));
}

}  // namespace tictactoe::benchmark
