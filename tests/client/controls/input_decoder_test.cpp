#include "client/core/controls/input_decoder.hpp"

#include "tests/support/lines.hpp"

namespace tictactoe::test {
namespace {

using client::Input;
using client::Key;
using client::MousePress;
using client::Paste;
using Events = std::vector<client::TerminalEvent>;

/// The pieces arrive with `gap` between them.
Events decoded(const Lines& pieces, Milliseconds gap = {}) {
  client::InputDecoder decoder;
  Events events;
  Time now;
  const auto collect = [&] {
    while (const auto event = decoder.next(now)) events.push_back(*event);
  };
  for (const auto& piece : pieces) {
    decoder.push(piece, now);
    collect();
    now += gap;
    collect();
  }
  now += Seconds{1};
  collect();
  return events;
}

/// Whole, cut in two at every place, and byte by byte. A 5 follows, which must still be a key.
void expect_however_split(const std::string& bytes, Events expected) {
  SCOPED_TRACE(testing::PrintToString(bytes));
  expected.emplace_back(U'5');
  const std::string all = bytes + '5';
  Lines each;
  for (std::size_t cut = 0; cut < all.size(); ++cut) {
    EXPECT_EQ(decoded({all.substr(0, cut), all.substr(cut)}, Milliseconds{50}), expected) << cut;
    each.push_back(all.substr(cut, 1));
  }
  EXPECT_EQ(decoded(each, Milliseconds{20}), expected);
}

TEST(InputDecoder, KnowsTheKeysInBothModesOfTheKeypad) {
  expect_however_split("\x1b[A\x1bOB\x1b[C\x1bOD", {Key::up, Key::down, Key::right, Key::left});
  expect_however_split("\x1b[H\x1bOH\x1b[1~", {Key::home, Key::home, Key::home});
  expect_however_split("\x1b[F\x1bOF\x1b[4~", {Key::end, Key::end, Key::end});
  expect_however_split("\x1bOq\x1bOu\x1bOy\x1bOM", {U'1', U'5', U'9', Key::enter});
  expect_however_split("é語\t\r\x7f\b\x15", {U'é', U'語', Key::tab, Key::enter, Key::backspace,
                                             Key::backspace, Key::clear_line});
}

TEST(InputDecoder, WhatHasNoMeaningHereDoesNothing) {
  for (const char* bytes : {
           "\x1b[1;5D",  // Ctrl-Left
           "\x1b[15~",
           "\x1b[[E",
           "\x1bO2P",  // F5, also on Linux's console, and Shift-F1
           "\x1b[3$",
           "\x1b[3^",  // rxvt's Shift-Delete and Ctrl-Delete
           "\x1b\x35",
           "\x1bq",
           "\x1bé",  // with Alt
           "\x1b[E",
           "\x1b[I",
           "\x1b[53;5u",  // keypad 5 without Num Lock, focus, Ctrl-5
           "\x1b[?64;1;2;6;9;15;16;17;18;21;22;28;29;30;31;32;33;34c",  // answers
           "\x1b]11;rgb:1111/2222/3333\a",
           "\x1bP>|XTerm(379)\x1b\\",
           "\x1b_Gi=1;OK\x1b\\",
           "\x1b[<2;40;11M",
           "\x1b[<0;40;11m",
           "\x1b[<64;40;11M",  // right button, release, wheel
           "\x1b[M#15",        // a release in the old form
           "\x13",
           "\xff",
       }) {
    expect_however_split(bytes, {});
  }
}

TEST(InputDecoder, APressIsFoundInAnyColumn) {
  expect_however_split("\x1b[<0;300;11M\x1b[<0;300;11m", {MousePress{299, 10}});
  expect_however_split("\x1b[M \xf0+", {MousePress{207, 10}});
}

TEST(InputDecoder, ADoubleClickIsOnePress) {
  const Lines presses{"\x1b[<0;40;11M", "\x1b[<0;41;11M", "\x1b[<0;41;11M", "\x1b[<0;41;12M"};
  EXPECT_EQ(decoded(presses, Milliseconds{250}),
            (Events{MousePress{39, 10}, MousePress{40, 10}, MousePress{40, 11}}));
}

TEST(InputDecoder, APasteIsOneLineOfText) {
  expect_however_split("\x1b[200~very\r5\x1b[A語\x1b[201~", {Paste{"very 5 [A語"}});
  EXPECT_EQ(decoded({"\x1b[200~r", "y\x1b[201~"}, Seconds{5}), Events{Paste{"ry"}});
}

TEST(InputDecoder, EndlessInputIsKeptWithinBounds) {
  const std::string digits = repeated("5", 100'000);
  EXPECT_EQ(decoded({"\x1b[200~", digits, digits, "\x1b[201~"}),
            Events{Paste{repeated("5", 4096)}});
  EXPECT_EQ(decoded({"\x1b[", digits, digits, "~q"}), Events{U'q'});
}

TEST(InputDecoder, EscAloneIsAKeyAndTheNextKeyIsItself) {
  EXPECT_EQ(decoded({"\x1b", "5"}, Milliseconds{100}), (Events{Key::escape, U'5'}));
  EXPECT_EQ(decoded({"\x1b", "O", "8"}, Milliseconds{400}), (Events{Key::escape, U'O', U'8'}));
  EXPECT_EQ(decoded({"\x1b\x1b"}), (Events{Key::escape, Key::escape}));
}

TEST(InputDecoder, TheLateRestOfASequenceIsStillNoMove) {
  EXPECT_EQ(decoded({"\x1b", "[1;5D"}, Milliseconds{500}), Events{Key::escape});
  EXPECT_EQ(decoded({"\x1b[1;", "5D"}, Seconds{2}), Events{});
}

TEST(InputDecoder, AKeyWithAltThatBeginsLikeASequenceSwallowsNoLaterKey) {
  for (const char* with_alt : {"\x1b[", "\x1bO", "\x1b]", "\x1bP"}) {
    EXPECT_EQ(decoded({with_alt, "5"}, Milliseconds{500}), Events{U'5'}) << with_alt + 1;
  }
}

}  // namespace
}  // namespace tictactoe::test
