// What the program tells and asks the user. ui/chrome/message_view.cpp draws it.
#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <string>
#include <vector>

namespace toruslife {

class Messages {
 public:
  using Clock = std::chrono::steady_clock;
  enum class Kind { Info, Warning, Error };

  /// A card over the canvas, which goes when it is clicked or its time is up.
  struct Card {
    Kind kind = Kind::Info;
    std::string text;
    Clock::time_point until;
    bool announcement = false;
  };

  struct Choice {
    std::string label;
    std::function<void()> run;  // May be empty.
  };

  /// A modal question. Enter takes the first choice and Esc the last, so neither may lose work
  /// unless the text says so.
  struct Prompt {
    std::string title;  // May be empty.
    std::string text;
    std::vector<Choice> choices;
  };

  void info(std::string text) { tell(Kind::Info, std::move(text)); }
  void warn(std::string text) { tell(Kind::Warning, std::move(text)); }
  void error(std::string text) { tell(Kind::Error, std::move(text)); }
  void tell(Kind kind, std::string text);
  /// Names the setting that a key has just chosen, in place of the last such card.
  void announce(std::string text);

  [[nodiscard]] const std::vector<Card>& cards() const { return cards_; }
  void dismiss(std::size_t card);
  void dismiss_errors();
  void dismiss_announcement();
  /// Removes the cards whose time is up, and says whether there were any.
  bool expire(Clock::time_point now);

  /// Waits its turn behind earlier questions, and replaces one with the same text.
  void ask(Prompt prompt);
  /// The question to show, or null.
  [[nodiscard]] const Prompt* prompt() const { return prompts_.empty() ? nullptr : &prompts_[0]; }
  void answer(std::size_t choice);

  /// How many things have been told or asked so far.
  [[nodiscard]] std::size_t count() const { return count_; }

 private:
  std::vector<Card> cards_;
  std::deque<Prompt> prompts_;
  std::size_t count_ = 0;
};

}  // namespace toruslife
