// Runs tests/transcripts, which the page's session must pass too. Its README has the grammar.

#include <array>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>

#include "client/core/controls/instruction.hpp"
#include "common/base/take_front.hpp"
#include "tests/support/test_client.hpp"

namespace tictactoe::test {
namespace {

struct Transcript {
  bool stands_alone = false;
  Lines steps;
};

std::map<std::string, Transcript> read_transcripts() {
  std::map<std::string, Transcript> all;
  for (const auto& entry : std::filesystem::directory_iterator{SOURCE_DIR "/tests/transcripts"}) {
    if (entry.path().extension() != ".txt") continue;
    std::ifstream file{entry.path()};
    std::string title;
    for (std::string line; std::getline(file, line);) {
      if (line.starts_with("== ") || line.starts_with("-- ")) {
        title = line.substr(3);
        all[title].stands_alone = line.starts_with("==");
      } else if (!line.empty() && !line.starts_with('#')) {
        all.at(title).steps.push_back(line);
      }
    }
  }
  return all;
}

std::string state_of(const client::Session& session) {
  constexpr std::array states{"joining", "waiting",       "changing-rooms",
                              "playing", "between-games", "reconnecting"};
  constexpr std::array causes{"quit",           "room-closed",   "dropped",  "suspended",
                              "unreachable",    "other-version", "too-old",  "refused",
                              "refused",        "seat-gone",     "replaced", "dismissed",
                              "tournament-over"};
  if (!session.is_ending()) return states.at(static_cast<std::size_t>(session.state()));
  if (!session.end()) return "leaving";
  return std::string{"ended "} + causes.at(static_cast<std::size_t>(session.end()->cause));
}

class TranscriptRunner {
 public:
  explicit TranscriptRunner(const std::map<std::string, Transcript>& all) : all_{all} {}

  void run(const std::string& title) {
    for (const std::string& step : all_.at(title).steps) {
      SCOPED_TRACE(step);
      std::string_view rest = step;
      const auto word = take_word(rest);
      if (word == "after") {
        run(std::string{rest});
      } else if (!expect(word, std::string{rest})) {
        expect_nothing_more();
        act(word, rest);
        collect();
      }
    }
  }

  void expect_nothing_more() {
    EXPECT_THAT(sent_, testing::IsEmpty());
    EXPECT_THAT(told_, testing::IsEmpty());
    EXPECT_EQ(dials_, 0);
  }

 private:
  /// False if the word starts no expectation.
  bool expect(std::string_view word, const std::string& rest) {
    if (word == ">") {
      EXPECT_EQ(take_front(sent_), rest);
    } else if (word == "told") {
      EXPECT_EQ(take_front(told_), rest);
    } else if (word == "dial") {
      EXPECT_GT(dials_--, 0);
    } else if (word == "is") {
      EXPECT_EQ(state_of(ann_->session), rest);
    } else if (word == "pings") {
      left_out_.erase("PING");
    } else if (word == "tallies") {
      left_out_.erase("TALLY");
    } else {
      return false;
    }
    return true;
  }

  void act(std::string_view word, std::string_view rest) {
    if (word == "start" || word == "return") {
      start(word == "return" ? std::optional<std::string>{take_word(rest)} : std::nullopt, rest);
    } else if (word == "<") {
      ann_->receives({std::string{rest}});
    } else if (word == "do") {
      if (rest.starts_with("move ")) take_word(rest);
      client::execute(rest, ann_->session);
    } else if (word == "cut") {
      ann_->loses_link();
    } else {
      ASSERT_EQ(word, "wait");
      ann_->pass(Milliseconds{parse_number(rest).value()});
    }
  }

  void start(std::optional<std::string> token, std::string_view entry) {
    ann_.emplace(client::SessionSettings{.entry = parse_command(entry).value(),
                                         .takes_any_board = !entry.contains("board="),
                                         .interactive = true},
                 std::move(token));
    ann_->listener = [this](const client::SessionEvent& event, const client::KnownRoom&) {
      if (std::holds_alternative<client::Refusal>(event)) told_.emplace_back("refusal");
      const auto* notice = std::get_if<client::Notice>(&event);
      if (notice && notice->text == client::chat_in_doubt) told_.emplace_back("doubt");
      if (std::holds_alternative<client::OtherBoard>(event)) told_.emplace_back("other-board");
      const auto* cut = std::get_if<client::Link::Interrupted>(&event);
      if (cut && cut->by_restart) told_.emplace_back("restart");
    };
  }

  void collect() {
    dials_ += std::exchange(ann_->transport.dials, 0);
    for (auto& line : lines_of(std::exchange(ann_->transport.sent, {}))) {
      if (!left_out_.contains(line.substr(0, line.find(' ')))) sent_.push_back(std::move(line));
    }
  }

  const std::map<std::string, Transcript>& all_;
  std::optional<TestClient> ann_;
  std::deque<std::string> sent_;
  std::deque<std::string> told_;
  int dials_ = 0;
  std::set<std::string> left_out_{"PING", "TALLY", "FOLLOW", "BEATEN", "RATING"};
};

TEST(Transcripts, AllHold) {
  const auto all = read_transcripts();
  EXPECT_GT(all.size(), 50);
  for (const auto& [title, transcript] : all) {
    if (!transcript.stands_alone) continue;
    SCOPED_TRACE(title);
    TranscriptRunner runner{all};
    runner.run(title);
    runner.expect_nothing_more();
  }
}

}  // namespace
}  // namespace tictactoe::test
