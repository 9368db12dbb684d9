#pragma once

#include <string>

namespace toruslife {

/// What the interface needs from the window around it. Tests stand in for it.
class Desktop {
 public:
  virtual ~Desktop() = default;

  [[nodiscard]] virtual std::string clipboard() = 0;
  virtual void set_clipboard(const std::string& text) = 0;

  [[nodiscard]] virtual bool full_screen() const = 0;
  virtual void set_full_screen(bool full) = 0;

  /// Whether the desktop's own file dialogs may be tried.
  [[nodiscard]] virtual bool has_dialogs() const { return false; }

  /// Ends the frame loop, with no questions asked.
  virtual void close() = 0;
  /// Has a frame drawn soon: an idle window draws none. Any thread may call it.
  virtual void wake() = 0;
};

}  // namespace toruslife
