// Keeps the manual true, by running what it shows.

#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include <fmt/format.h>

#include "common/protocol/command.hpp"
#include "common/protocol/fields.hpp"
#include "tests/support/lines.hpp"
#include "tests/support/process.hpp"

namespace tictactoe::test {
namespace {

using testing::ContainsRegex;

std::string read_file(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream{SOURCE_DIR "/" + path}.rdbuf();
  return text.str();
}

/// The fenced block that has `text` in it.
std::string block_with(std::string_view document, std::string_view text) {
  const auto found = document.find(text);
  if (found == std::string_view::npos) throw std::runtime_error{fmt::format("No '{}'.", text)};
  const auto start = document.find('\n', document.rfind("```", found)) + 1;
  return std::string{document.substr(start, document.find("```", found) - start)};
}

template <class... Alternatives>
Lines verbs(std::type_identity<std::variant<Alternatives...>>) {
  return {std::string{Alternatives::verb}...};
}

template <Spelled... Enums>
Lines words() {
  Lines all;
  const auto add_from = [&]<class Enum>(Enum value) {
    for (; !spell(value).empty(); value = static_cast<Enum>(static_cast<int>(value) + 1)) {
      all.emplace_back(spell(value));
    }
  };
  (add_from(Enums{}), ...);
  return all;
}

std::set<std::string> options_printed_by(const std::string& command) {
  const Lines lines = lines_of(run(command + " | grep -oE -- '--[a-z][a-z-]*'").output);
  return {lines.begin(), lines.end()};
}

TEST(Readme, ItsScriptPlaysAWholeGame) {
  const RunningServer server;
  const Outcome outcome =
      run(fmt::format("tictactoe() {{ command tictactoe -p {} \"$@\"; }}\n{}wait", server.port,
                      block_with(read_file("README.md"), "printf")));
  EXPECT_EQ(outcome.errors, "");
  EXPECT_THAT(outcome.output, ContainsRegex("(Ann|Bob) won the game!"));
}

/// Plays lines like `Ann > PLAY` and `Ann < ROOM you=O`, each on that person's connection.
void play_transcript(const Lines& transcript, const auto& expect) {
  const RunningServer server{"--seed 1"};
  std::map<std::string, Wire> wires;
  std::map<std::string, std::string> tokens;
  for (std::string_view line : transcript) {
    const std::string who{take_word(line)};
    if (who.empty() || who == "#") continue;
    if (!wires.contains(who)) wires[who] = Wire::to_port(server.port);
    if (take_word(line) == ">") {
      const auto command = take_until(line, '$');
      wires[who].write(fmt::format("{}{}\n", command, tokens[std::string{line}]));
      continue;
    }
    const auto said = lines_of(wires[who].read_line()).at(0);
    if (said.starts_with("WELCOME")) tokens[who] = Fields{said}.value("token");
    ASSERT_NO_FATAL_FAILURE(expect(said, line));
  }
}

TEST(ProtocolDoc, ItsExampleIsWhatTheServerSays) {
  const Lines example = lines_of(block_with(read_file("docs/protocol.md"), "Ann < HELLO"));
  EXPECT_GT(example.size(), 20);
  play_transcript(example, [](std::string said, std::string_view line) {
    for (const char* key : {"token", "port", "web"}) {
      const std::string value{Fields{said}.value(key)};
      if (!value.empty()) said.replace(said.find(value), value.size(), Fields{line}.value(key));
    }
    ASSERT_EQ(said, line);
  });
}

TEST(Release2, ItsProtocolStillWorks) {
  const Lines transcript = lines_of(read_file("tests/end_to_end/release-2/protocol.txt"));
  EXPECT_GT(transcript.size(), 200);
  play_transcript(transcript, [](const std::string& said, std::string_view line) {
    ASSERT_THAT(Lines{said}, is(std::string{line}));
  });
}

TEST(Release2, ItsOptionsStatusesRoutesSqlAndBotStillWork) {
  const Outcome outcome = run("'" SOURCE_DIR "/tests/end_to_end/release-2/commands.sh'");
  EXPECT_EQ(outcome.status, 0) << outcome.output << outcome.errors;
}

TEST(ProtocolDoc, HasARowForEveryVerbCodeAndReason) {
  const auto document = read_file("docs/protocol.md");
  const auto expect_rows = [&](std::string_view heading, const Lines& expected) {
    const auto start = document.find(fmt::format("\n## {}\n", heading));
    const auto section = document.substr(start, document.find("\n## ", start + 1) - start);
    for (const auto& word : expected) {
      EXPECT_TRUE(section.contains("\n| `" + word + "`") || section.contains("\n| `" + word + " "))
          << heading << " lacks " << word;
    }
  };
  expect_rows("Commands", verbs(std::type_identity<Command>{}));
  expect_rows("Messages", verbs(std::type_identity<Message>{}));
  expect_rows("Errors", words<ErrorCode>());
  expect_rows("Endings", words<Ending, ClosedReason>());
  expect_rows("Goodbyes and limits", words<ByeReason>());
}

TEST(BotDoc, ShowsTheFileWhichIsShortAndPlaysToTheEnd) {
  const auto bot = read_file("docs/bot.py");
  EXPECT_EQ(block_with(read_file("docs/bots.md"), "import socket"), bot);
  EXPECT_LE(lines_of(bot).size(), 60);

  const RunningServer server;
  for (const char* more : {"", "Rob den 7x6x4", "Rob '' ultimate"}) {
    const auto command =
        fmt::format("python3 '{}/docs/bot.py' 127.0.0.1 {} {}", SOURCE_DIR, server.port, more);
    Process one{command};
    for (const Outcome& outcome : {run(command), one.finish()}) {
      EXPECT_EQ(outcome.status, 0) << outcome.errors;
      EXPECT_THAT(outcome.output, ContainsRegex("won the game!|Match Drawn!"));
    }
  }
}

TEST(Options, HelpManPageAndCompletionAgree) {
  for (const char* program : {"tictactoe", "tictactoe-server"}) {
    const auto in_help = options_printed_by(fmt::format("{} --help", program));
    EXPECT_TRUE(in_help.contains("--port"));
    EXPECT_EQ(in_help, options_printed_by(
                           fmt::format(R"(sed -n '/^.TP/{{n;s/\\//g;p}}' '{}/packaging/man/{}.1')",
                                       SOURCE_DIR, program)));
    EXPECT_EQ(
        in_help,
        options_printed_by(fmt::format(
            ". '{}/packaging/completion.bash'; _tictactoe {} - --version; echo ${{COMPREPLY[@]}}",
            SOURCE_DIR, program)));
  }
}

}  // namespace
}  // namespace tictactoe::test
