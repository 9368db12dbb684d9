#include <fmt/core.h>

#include "core/analysis/settling_observer.hpp"
#include "ui/panel.hpp"
#include "ui/panels/analysis_parts.hpp"
#include "ui/widgets.hpp"
#include "ui/wording.hpp"

namespace toruslife {
namespace {

constexpr const char* kWatch = "settling.watch";
constexpr const char* kPause = "settling.pause";

std::string verdict(const Settling& settling) {
  if (settling.kind == Settling::Kind::Died) return "Died out";
  if (settling.kind == Settling::Kind::Frozen) return "Frozen";
  return "Period " + grouped(settling.period);
}

class SettlingPanel final : public Panel {
 public:
  explicit SettlingPanel(Context& context) : context_(context) {
    // Pausing needs the watch, so each takes the other along.
    add_setting_toggle(
        context, kWatch, "Watch the run",
        "Notices when the world dies, freezes or starts to repeat. It slows the run a little.",
        [this] { follow(kWatch, kPause, false); });
    add_setting_toggle(context, kPause, "Pause when it settles",
                       "Pauses as soon as the period is confirmed.",
                       [this] { follow(kPause, kWatch, true); });
    apply_settings();
  }

  void update() override {
    const bool knew = result_.has_value();
    result_ = observer_ ? observer_->result() : std::nullopt;
    if (result_ && !knew && !context_.shows_tab(Tab::Plot)) {
      context_.messages.info(
          fmt::format("{} by generation {}.", verdict(*result_), grouped(result_->settled_by)));
    }
  }

  void draw() override {
    widgets::action_checkbox(context_.actions, kWatch);
    widgets::action_checkbox(context_.actions, kPause);
    if (observer_ == nullptr) {
      widgets::hint(
          "Tells when the world has died, frozen or become periodic, with the exact period.");
      return;
    }
    {
      const WithFont large(Font::Large);
      widgets::text(result_ ? verdict(*result_) : "No repeat yet",
                    result_ ? ink::kAccent : ink::kDim);
    }
    if (result_) {
      widgets::hint(
          fmt::format("By generation {}, confirmed cell by cell.", grouped(result_->settled_by)));
    } else {
      widgets::hint(context_.playback.running()
                        ? "A world with a glider in it repeats only once the glider has come round."
                        : "Run the world to find out.");
    }
  }

 private:
  void follow(const char* leader, const char* follower, bool value) {
    if (is_on(context_, leader) == value) context_.settings.values[follower] = value;
    apply_settings();
  }

  void apply_settings() {
    if (is_on(context_, kWatch) && observer_ == nullptr) {
      observer_ = std::make_shared<SettlingObserver>();
      context_.simulation.add_observer(observer_);
    } else if (!is_on(context_, kWatch) && observer_ != nullptr) {
      context_.simulation.remove_observer(std::exchange(observer_, nullptr));
    }
    if (observer_ != nullptr) observer_->set_pauses(is_on(context_, kPause));
  }

  Context& context_;
  std::shared_ptr<SettlingObserver> observer_;  // Null while not watching.
  std::optional<Settling> result_;
};

}  // namespace

std::unique_ptr<Panel> make_settling_panel(Context& context) {
  return std::make_unique<SettlingPanel>(context);
}

}  // namespace toruslife
