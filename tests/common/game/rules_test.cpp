#include "common/game/rules.hpp"

#include <gtest/gtest.h>

namespace tictactoe {
namespace {

TEST(Rules, AreReadAsPeopleTypeThemAndReportedInOneWay) {
  for (const auto& [typed, name] : {std::pair{" Gomoku\t", "gomoku"},
                                    {"ULTIMATE", "ultimate"},
                                    {"3x3x3", "classic"},
                                    {"15 X 15 x 5", "gomoku"},
                                    {"07x6x4", "7x6x4"},
                                    {"9x9x3", "9x9x3"},
                                    {"3x6x6", "3x6x6"},
                                    {"20x20x6", "20x20x6"}}) {
    EXPECT_EQ(Rules::parse(typed).value().name(), name);
  }
}

TEST(Rules, OfABoardThatDoesNotExistCannotBeMade) {
  for (const char* typed : {"", "chess", "any", "2x3x3", "3x21x3", "4x4x2", "4x4x5", "9x9x7", "4x4",
                            "4x4x", "4x4x4x", "4x4x4x4", "1 5x15x5", "-4x4x4", "259x3x3"}) {
    EXPECT_FALSE(Rules::parse(typed)) << typed;
  }
}

}  // namespace
}  // namespace tictactoe
