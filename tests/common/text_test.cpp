#include "common/text/player_text.hpp"
#include "common/text/unicode.hpp"
#include "tests/support/lines.hpp"

namespace tictactoe::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view family = "\U0001F469\u200D\U0001F469\u200D\U0001F467";  // 18 bytes

std::string refusal(std::string_view typed) {
  const auto name = Name::parse(typed);
  return name ? "accepted" : name.error();
}

TEST(Name, IsTrimmedSingleSpacedAndComposed) {
  EXPECT_EQ(Name::parse(" \tMary \u00A0\u2028 Jo\u3000")->str(), "Mary Jo");
  EXPECT_EQ(Name::parse("Zoe\u0308")->str(), "Zo\u00EB");
}

TEST(Name, CountsCharactersAsAReaderDoesAfterCleaning) {
  EXPECT_TRUE(Name::parse("  " + repeated("e\u0301", 24) + "  "));
  EXPECT_TRUE(Name::parse(repeated("語", 24)));
  EXPECT_TRUE(Name::parse(repeated(family, 7)));
  EXPECT_THAT(refusal(repeated("x", 25)), HasSubstr("24 characters"));
  EXPECT_THAT(refusal(repeated(family, 8)), HasSubstr("128 bytes"));
}

TEST(Name, NeedsSomethingVisible) {
  for (const char* blank : {"", "  ", "\u200B", "\u3164", "\u2800", "\u0301", "\u200D \uFE0F"}) {
    EXPECT_THAT(refusal(blank), HasSubstr("visible")) << blank;
  }
}

TEST(Name, HoldsNoControlOrOverride) {
  for (const char32_t control : {U'\0', U'\x1b', U'\v', U'\x7f', U'\x85', U'\x9b', U'\x202A',
                                 U'\x202E', U'\x2066', U'\x2069'}) {
    EXPECT_THAT(refusal("a" + encode(control) + "b"), HasSubstr("control")) << int(control);
  }
}

TEST(Name, MustBeUtf8) {
  for (const char* bytes :
       {"caf\xE9", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "a\xE2\x82"}) {
    EXPECT_THAT(refusal(bytes), HasSubstr("UTF-8"));
  }
}

TEST(ChatText, HasLimitsOfItsOwn) {
  EXPECT_TRUE(ChatText::parse(repeated("\U0001F600", 200)));
  EXPECT_FALSE(ChatText::parse(repeated("x", 201)));
  EXPECT_FALSE(ChatText::parse(repeated(family, 45)));
}

TEST(Unicode, PrintableReplacesWhatCouldSteerATerminal) {
  EXPECT_EQ(printable("a\x1b[2J\r\xFF語"), "a\uFFFD[2J\uFFFD\uFFFD語");
}

TEST(Unicode, FoldingIgnoresCaseInAnyScript) { EXPECT_EQ(fold_case("ZOË Σ"), fold_case("zoë ς")); }

TEST(Unicode, FlagsAreOneCharacterEach) {
  EXPECT_EQ(characters("\U0001F1EB\U0001F1F7\U0001F1E9\U0001F1EA").size(), 2);
}

}  // namespace
}  // namespace tictactoe::test
