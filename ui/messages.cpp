#include "ui/messages.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <cctype>

namespace toruslife {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kMaxCards = 4;
constexpr std::size_t kMaxText = 600;
constexpr auto kTimePerLetter = 50ms;

/// Errors are worded for the command line, where they follow "toruslife: ". A first word that is
/// not all letters may be a file's name, and keeps its case.
std::string as_sentence(std::string text) {
  const std::size_t word_end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  if (word_end != std::string::npos && text[word_end] == ' ') {
    text[0] = static_cast<char>(std::toupper(text[0]));
  }
  return text;
}

}  // namespace

void Messages::tell(Kind kind, std::string text) {
  spdlog::debug("told: {}", text);
  ++count_;
  if (text.size() > kMaxText) text = text.substr(0, kMaxText) + "…";
  text = as_sentence(std::move(text));
  std::erase_if(cards_, [&](const Card& card) { return card.text == text; });
  if (cards_.size() == kMaxCards) dismiss(0);
  const auto until =
      Clock::now() + (kind == Kind::Info ? 2s : 8s) + kTimePerLetter * std::ssize(text);
  cards_.push_back({kind, std::move(text), until});
}

void Messages::dismiss_announcement() {
  std::erase_if(cards_, [](const Card& card) { return card.announcement; });
}

void Messages::announce(std::string text) {
  dismiss_announcement();
  info(std::move(text));
  cards_.back().announcement = true;
}

void Messages::dismiss_errors() {
  std::erase_if(cards_, [](const Card& card) { return card.kind == Kind::Error; });
}

void Messages::dismiss(std::size_t card) {
  cards_.erase(cards_.begin() + card);
}

bool Messages::expire(Clock::time_point now) {
  return std::erase_if(cards_, [now](const Card& card) { return card.until <= now; }) > 0;
}

void Messages::ask(Prompt prompt) {
  spdlog::debug("asked: {}", prompt.text);
  ++count_;
  prompt.text = as_sentence(std::move(prompt.text));
  const auto same = std::ranges::find(prompts_, prompt.text, &Prompt::text);
  if (same == prompts_.end()) {
    prompts_.push_back(std::move(prompt));
  } else {
    *same = std::move(prompt);
  }
}

void Messages::answer(std::size_t choice) {
  const Choice chosen = std::move(prompts_.front().choices.at(choice));
  prompts_.pop_front();
  if (chosen.run) chosen.run();
}

}  // namespace toruslife
