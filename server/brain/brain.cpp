#include "server/brain/brain.hpp"

#include <algorithm>
#include <expected>
#include <utility>

#include <fmt/format.h>

#include "common/base/ascii.hpp"
#include "common/cli/program.hpp"
#include "common/protocol/gomocup.hpp"

namespace tictactoe::server {
namespace {

/// The program and its libraries need this much without the tables.
constexpr std::int64_t own_bytes = 10'000'000;

Clock::duration milliseconds(std::int64_t count) {
  return Milliseconds{std::min<std::int64_t>(count, INT32_MAX)};
}

constexpr Mark own = Mark::o;

std::string error(std::string_view why) { return fmt::format("ERROR {}", why); }

std::expected<Cell, std::string> cell_on(const Grid& stones, std::string_view text) {
  const auto cell = gomocup::parse_cell(text);
  if (cell && stones.contains(*cell)) return *cell;
  return std::unexpected{
      fmt::format("A cell is X,Y, from 0,0 to {},{}.", stones.columns() - 1, stones.rows() - 1)};
}

std::expected<Grid, std::string> with_stone(Grid stones, std::string_view text, Mark mark) {
  const auto cell = cell_on(stones, text);
  if (!cell) return std::unexpected{cell.error()};
  if (!stones.is_free(*cell)) {
    return std::unexpected{fmt::format("{} is taken.", gomocup::cell_text(*cell))};
  }
  stones.set(*cell, mark);
  return stones;
}

/// Adds the stone of a line such as `7,8,1`.
std::expected<Grid, std::string> with_listed_stone(const Grid& stones, std::string_view line) {
  const auto comma = line.rfind(',');
  const auto owner = trim(line.substr(comma + 1));
  if (owner != "1" && owner != "2") return std::unexpected{"A stone is X,Y,1 or X,Y,2."};
  return with_stone(stones, line.substr(0, comma), owner == "1" ? own : other(own));
}

Turn own_turn(Rules rules, const Grid& stones) {
  Turn turn{rules, Position{rules}, own};
  for (int index = 0; index < rules.cell_count(); ++index) {
    const Cell cell = Cell::at_index(index, rules.columns());
    if (const auto mark = stones.at(cell)) turn.position.place(*mark, cell);
  }
  return turn;
}

}  // namespace

void GomocupLimits::parse_info(std::string_view key_and_value) {
  const std::string key = to_lower(take_word(key_and_value));
  const auto number = key_and_value.starts_with('-') ? 0 : parse_number(key_and_value);
  if (key == "rule") is_freestyle_ = key_and_value == "0";
  if (!number) return;
  if (key == "timeout_turn") turn_ = milliseconds(*number);
  if (key == "time_left") left_ = milliseconds(*number);
  // For these two, zero means no limit.
  if (key == "max_memory") memory_ = *number == 0 ? std::nullopt : number;
  if (key == "timeout_match") {
    match_ = left_ = *number == 0 ? std::nullopt : std::optional{milliseconds(*number)};
  }
}

std::optional<std::string> GomocupLimits::error_for_move() const {
  if (!is_freestyle_) return "Only rule 0 is played: freestyle, where five or more in a row win.";
  if (memory_ && *memory_ < own_bytes) {
    return fmt::format("max_memory must be at least {} bytes.", own_bytes);
  }
  return std::nullopt;
}

/// A little time is kept back for the last look at the clock and for sending the answer.
Clock::duration GomocupLimits::time_for_move() const {
  constexpr int moves_to_come = 20;
  const auto limit = std::min(turn_, left_ ? *left_ / moves_to_come : turn_);
  return limit - limit / 32 - Milliseconds{1};
}

void GomocupLimits::spend(Clock::duration time) {
  if (left_) *left_ -= time;
}

std::size_t GomocupLimits::bytes_for_tables() const {
  // A table that short moves cannot fill only costs them time, to clear it and in cache misses.
  // The engine gives half of these bytes to its table for marks in a row.
  constexpr std::int64_t bytes_per_millisecond = 200'000;
  const std::int64_t useful = turn_ / Milliseconds{1} * bytes_per_millisecond;
  const std::int64_t allowed = memory_ ? *memory_ - own_bytes : useful;
  return std::clamp<std::int64_t>(std::min(useful, allowed), 0, Engine::default_bytes);
}

std::optional<std::string> Brain::answer(std::string_view line) {
  std::string_view rest = line;
  const std::string verb = to_lower(take_word(rest));
  has_ended_ = verb == "end";
  if (verb.empty() || has_ended_) return std::nullopt;
  if (verb == "info") {
    limits_.parse_info(rest);
    return std::nullopt;
  }
  if (setup_) return continue_setup(line);
  // An unknown command such as SWAP2BOARD has had its answer before its stones and its DONE.
  if (follows_unknown_command_ && (is_digit(verb.front()) || verb.front() == '-')) {
    return std::nullopt;
  }
  if (std::exchange(follows_unknown_command_, false) && verb == "done") return std::nullopt;
  return execute(verb, rest);
}

std::optional<std::string> Brain::execute(const std::string& verb, std::string_view rest) {
  if (verb == "about") return fmt::format(R"(name="tictactoe", version="{}")", version());
  if (verb == "start") return start(rest, rest);
  if (verb == "rectstart") {
    const auto columns = take_until(rest, ',');
    return start(columns, rest);
  }
  if (verb == "board") {
    setup_ = {.stones = Grid{stones_.columns(), stones_.rows()}};
    return std::nullopt;
  }
  if (verb != "restart" && verb != "begin" && verb != "turn" && verb != "takeback") {
    follows_unknown_command_ = true;
    return "UNKNOWN No such command.";
  }
  if (!rules_) return error("START comes first.");
  if (verb == "restart")
    return start(std::to_string(rules_->columns()), std::to_string(rules_->rows()));
  if (verb == "takeback") return take_back(rest);
  if (verb == "begin") return move_on(stones_);
  const auto stones = with_stone(stones_, rest, other(own));
  return stones ? move_on(*stones) : error(stones.error());
}

/// The manager reads nothing before DONE, so a wrong line is reported then.
std::optional<std::string> Brain::continue_setup(std::string_view line) {
  if (equal_ignoring_case(line, "done")) {
    const Setup setup = *std::exchange(setup_, std::nullopt);
    if (!rules_) return error("START comes first.");
    // A stone of field 3 belongs to another rule, which is the better thing to name.
    if (setup.error) return error(limits_.error_for_move().value_or(*setup.error));
    return move_on(setup.stones);
  }
  const auto stones = with_listed_stone(setup_->stones, line);
  if (stones) {
    setup_->stones = *stones;
  } else if (!setup_->error) {
    setup_->error = stones.error();
  }
  return std::nullopt;
}

std::string Brain::start(std::string_view columns, std::string_view rows) {
  const auto rules = Rules::parse(fmt::format("{}x{}x{}", columns, rows, gomocup::need));
  if (!rules) return error("A side has 3 to 20 cells, and five in a row must fit.");
  rules_ = rules;
  stones_ = Grid{rules->columns(), rules->rows()};
  limits_.begin_match();

  // Starting is not timed, so the lines and weights are made now. Tables wait for max_memory.
  Effort none = Effort::of_positions(0);
  Engine{0}.choose(own_turn(*rules_, stones_), Level::hard, none, 0);
  return "OK";
}

std::string Brain::take_back(std::string_view text) {
  const auto cell = cell_on(stones_, text);
  if (!cell) return error(cell.error());
  if (stones_.is_free(*cell)) return error("There is no stone to take back.");
  stones_.clear(*cell);
  return "OK";
}

std::string Brain::move_on(Grid stones) {
  if (const auto why = limits_.error_for_move()) return error(*why);
  if (stones.full()) return error("The board is full.");

  const Time began = now_();
  Effort effort{[&, end = began + limits_.time_for_move()](std::int64_t) { return now_() >= end; }};
  const Cell cell = engine().choose(own_turn(*rules_, stones), Level::hard, effort, random_());
  limits_.spend(now_() - began);
  stones.set(cell, own);
  stones_ = std::move(stones);
  return gomocup::cell_text(cell);
}

Engine& Brain::engine() {
  const std::size_t bytes = limits_.bytes_for_tables();
  return engine_ && engine_->max_bytes() == bytes ? *engine_ : engine_.emplace(bytes);
}

}  // namespace tictactoe::server
