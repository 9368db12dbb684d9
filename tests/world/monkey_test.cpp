// Random use of the real interface, checked against the model after every action.
//
// TORUSLIFE_MONKEY_SECONDS=N runs it for that long instead, and reports the memory in use.
#include <fmt/core.h>
#include <unistd.h>

#include <atomic>
#include <cstdlib>
#include <fstream>
#include <map>

#include "core/formats/read.hpp"
#include "kernels/engines.hpp"
#include "tests/support/engine_test.hpp"
#include "tests/support/scratch.hpp"
#include "tests/ui/harness.hpp"
#include "tests/world/session.hpp"

namespace toruslife::testing_support {
namespace {

/// Counts a run's generations on either side of an edit, and keeps the run short.
struct Witness final : Observer {
  std::atomic<bool> saw_jump = false;
  std::atomic<bool> watching_run = false;
  std::atomic<int> before_jump = 0;
  std::atomic<int> after_jump = 0;

  void jumped(const World&) override { saw_jump = true; }
  std::uint64_t longest_batch(const World&) override { return watching_run ? 1 : 1000; }
  Verdict advanced(const World&, const Progress&) override {
    if (!watching_run) return Verdict::CarryOn;
    ++(saw_jump ? after_jump : before_jump);
    return before_jump + after_jump >= 6 ? Verdict::Pause : Verdict::CarryOn;
  }
};

class Monkey {
 public:
  Monkey(Engine& engine, const std::filesystem::path& folder)
      : app_(engine, kSmallSoup,
             {.autosave_folder = folder,
              .history = {.checkpoint_spacing = 0.0002, .log_commands = 1000}}) {
    app_.simulation.add_observer(witness_);
  }

  void act() {
    app_.simulation.wait();
    witness_->saw_jump = false;
    const std::int64_t kind = dice_.between(0, 99);
    if (kind < 64) {
      use_table();
    } else if (kind < 82) {
      use_pointer();
    } else if (kind < 93) {
      use_panel();
    } else if (kind < 97) {
      scrub();
    } else {
      run_briefly();
    }
    settle();
    while (const Messages::Prompt* prompt = context_.messages.prompt()) {
      context_.messages.answer(prompt->choices.size() - 1);
    }
    context_.messages.expire(Messages::Clock::time_point::max());
    check();
  }

  [[nodiscard]] const std::map<std::string, int>& tally() const { return tally_; }

 private:
  void note(const std::string& what) {
    ++tally_[what];
    last_ = what;
  }

  /// The model gives up later edits without being asked.
  void settle() {
    app_.settle();
    const Messages::Prompt* prompt = context_.messages.prompt();
    if (prompt == nullptr || !prompt->text.contains("unsaved edits")) return;
    ++tally_["give up later edits"];
    context_.messages.answer(0);
    app_.settle();
  }

  void check() {
    ASSERT_EQ(model_of(app_.simulation), model_.world()) << "after " << last_;
    ASSERT_EQ(context_.snapshot->population, model_.world().cells.population());
    ASSERT_EQ(context_.snapshot->history.redo.empty(), !model_.can_redo()) << "after " << last_;
  }

  void step(std::uint64_t count) {
    model_.end_action();
    model_.advance(count);
  }

  /// The command that an action of the table stands for, if it is that simple.
  [[nodiscard]] std::optional<Command> command_for(const std::string& id) const {
    static const std::map<std::string, Orientation> turns{
        {"transform.clockwise", kRotateClockwise},
        {"transform.anticlockwise", kRotateAnticlockwise},
        {"transform.flip_x", kFlipX},
        {"transform.flip_y", kFlipY},
        {"transform.transpose", kTranspose}};
    const std::optional<Rect> selection = context_.editor.selection();
    if (turns.contains(id) && context_.editor.pasting() == nullptr) {
      const bool all = selection == whole(model_.world().cells.size());
      return Transform{all ? std::nullopt : selection, turns.at(id)};
    }
    if (id == "transform.invert") return Invert{selection};
    if (id == "select.clear" || id == "edit.cut") return Clear{selection};
    if (id == "select.clear_outside") return ClearOutside{*selection};
    if (id == "world.empty") return Restart{};
    return std::nullopt;
  }

  /// Does to the model what the action should do. False if the monkey cannot tell.
  bool predict(const std::string& id) {
    const std::uint64_t generation = model_.world().generation;
    if (const std::optional<Command> command = command_for(id)) {
      model_.apply(*command, *soups_);
    } else if (id == "run.next") {
      step(1);
    } else if (id == "run.step") {
      step(context_.preferences.step_size);
    } else if (id == "run.back") {
      model_.go_to(generation - std::min<std::uint64_t>(generation, 1));
    } else if (id == "run.reset") {
      model_.reset();
    } else if (id == "edit.undo") {
      model_.undo();
    } else if (id == "edit.redo") {
      model_.redo();
    } else {
      return false;
    }
    return true;
  }

  const Action& pick_action() {
    const std::span<const Action> all = context_.actions.all();
    while (true) {
      const Action& action = all[dice_.between(0, std::ssize(all) - 1)];
      // Much of the table only changes the view, so the history gets more than its share.
      const bool favoured = action.group == Group::History || action.group == Group::Run;
      if (action.is_enabled() && !action.leaves_program && (favoured || dice_.between(0, 2) == 0)) {
        return action;
      }
    }
  }

  void use_table() {
    const std::string id = pick_action().id;
    note(id);
    if (id == "run.toggle") return run_briefly();
    const ModelWorld before = model_.world();
    const std::optional<Rect> selection = context_.editor.selection();
    const bool predicted = predict(id);
    context_.actions.run(id);
    settle();
    if (id == "edit.copy" || id == "edit.cut") check_clipboard(before, *selection);
    if (!predicted && witness_->saw_jump) check_and_replace_surprise();
  }

  void check_clipboard(const ModelWorld& world, Rect selection) {
    const ModelWorld kept = *applied(world, ClearOutside{selection}, *soups_);
    const Paste back{std::make_shared<Pattern>(parse_pattern(app_.desktop.text)),
                     selection.origin()};
    ASSERT_EQ(applied(*applied(world, Clear{}, *soups_), back, *soups_), kept);
  }

  /// A fresh seed or a random rule is known only afterwards. A seeded command then takes its place,
  /// so that the test repeats.
  void check_and_replace_surprise() {
    const WorldInfo& now = context_.world();
    const ModelWorld& before = model_.world();
    const std::string name = context_.snapshot->history.undo;
    if (name == "New soup") {
      const Start soup{now.rule, now.topology, before.cells.size(), now.soup};
      ASSERT_EQ(model_of(app_.simulation), applied(before, soup, *soups_));
    } else if (name == "Change rule" || name == "Change edges") {
      const Configure change{now.rule, now.topology};
      ASSERT_EQ(model_of(app_.simulation), applied(before, change, *soups_));
    }
    context_.actions.run("edit.undo");
    ASSERT_EQ(model_of(app_.simulation), before) << "on undoing " << last_;
    model_.end_action();
    const FillSoup soup{context_.editor.selection(), {dice_.random()}};
    model_.apply(soup, *soups_);
    app_.simulation.apply(soup);
  }

  Point point_somewhere() {
    const Size grid = model_.world().cells.size();
    app_.point_at({dice_.between(-9, grid.width + 9), dice_.between(-9, grid.height + 9)});
    return *context_.editor.hovered_cell();
  }

  void use_pointer() {
    Editor& editor = context_.editor;
    context_.preferences.brush = dice_.one_of({1, 1, 2, 5});
    editor.set_state(static_cast<int>(dice_.between(1, model_.world().rule.states - 1)));
    const Button button = dice_.between(0, 5) == 0 ? Button::Right : Button::Left;
    const bool pasting = editor.pasting() != nullptr;
    const Tool tool = button == Button::Right ? Tool::Erase : editor.tool();
    const Point from = point_somewhere();
    if (pasting && button == Button::Left) {
      const Ghost ghost = editor.ghost();
      model_.apply(Paste{std::make_shared<Pattern>(*editor.pasting()), ghost.rect.origin(),
                         ghost.orientation, context_.preferences.blend},
                   *soups_);
    }
    editor.press(button, dice_.between(0, 5) == 0);
    const Point to = point_somewhere();
    editor.release(button);
    const bool draws = !pasting && (tool == Tool::Draw || tool == Tool::Erase);
    if (draws) {
      const int state = tool == Tool::Draw ? editor.state() : 0;
      model_.apply(Stroke{{from, to}, context_.preferences.brush, state}, *soups_);
    }
    note(pasting ? "pointer: paste" : (draws ? "pointer: stroke" : "pointer: select or pan"));
  }

  /// What the fields and buttons of the panels send.
  void use_panel() {
    const Command command = random_command(dice_, model_.world());
    note("panel: " + command_name(command));
    model_.apply(command, *soups_);
    app_.simulation.apply(command);
  }

  void scrub() {
    note("timeline");
    const std::uint64_t target = dice_.between(0, model_.world().generation + 8);
    app_.simulation.go_to(target);
    model_.go_to(target);
    if (target > model_.world().generation) step(target - model_.world().generation);
  }

  void run_briefly() {
    const std::uint64_t first = model_.world().generation;
    // Along a recorded timeline, the witness could not tell this edit from those that it meets.
    std::optional<Command> edit;
    if (!model_.can_redo() && dice_.coin()) edit = random_command(dice_, model_.world());
    note(edit ? "edit while running" : "run");
    context_.playback.override_speed(kUnlimitedSpeed);
    witness_->before_jump = witness_->after_jump = 0;
    witness_->watching_run = true;
    context_.actions.run("run.toggle");
    if (edit && dice_.coin()) app_.simulation.wait();
    if (edit) app_.simulation.apply(*edit);
    ASSERT_TRUE(
        eventually([this] { return app_.simulation.wait() && !context_.playback.running(); }));
    witness_->watching_run = false;
    if (!edit) return step(app_.simulation.snapshot()->world.generation - first);
    step(witness_->before_jump);
    model_.apply(*edit, *soups_);
    model_.advance(witness_->after_jump);
  }

  Dice dice_{1};
  // For the model, which works on this thread.
  std::unique_ptr<Engine> soups_ = make_engine({.choice = EngineChoice::Cpu, .threads = 1});
  std::shared_ptr<Witness> witness_ = std::make_shared<Witness>();
  Harness app_;
  Context& context_ = app_.context;
  ModelHistory model_{model_of(app_.simulation)};
  std::map<std::string, int> tally_;
  std::string last_;
};

double resident_mebibytes() {
  double total_pages = 0;
  double resident_pages = 0;
  std::ifstream("/proc/self/statm") >> total_pages >> resident_pages;
  return resident_pages * sysconf(_SC_PAGESIZE) / (1 << 20);
}

class Monkeys : public EngineTest {};

TEST_P(Monkeys, CannotMakeTheWorldDifferFromTheModel) {
  const char* soak = std::getenv("TORUSLIFE_MONKEY_SECONDS");
  const Seconds duration(soak != nullptr ? std::stod(soak) : 0);
  const Scratch scratch;
  FragileEngine counted(engine());
  Monkey monkey(counted, scratch.folder());
  const Stopwatch stopwatch;
  int reports = 0;
  for (int action = 0; action < 10'000 || stopwatch.elapsed() < duration; ++action) {
    monkey.act();
    ASSERT_FALSE(HasFailure()) << "at action " << action;
    if (soak == nullptr || stopwatch.elapsed() < reports * duration / 10) continue;
    ++reports;
    fmt::print("{:5.0f} s, {:7} actions: host {:.1f} MiB, grids {} KiB, engine free {} MiB\n",
               stopwatch.elapsed().count(), action, resident_mebibytes(),
               counted.bytes_in_use / 1024, engine().free_memory() >> 20);
  }
  for (const char* what : {"edit.undo", "edit.cut", "run.back", "pointer: paste", "pointer: stroke",
                           "select.fill", "edit while running", "give up later edits"}) {
    EXPECT_TRUE(monkey.tally().contains(what)) << what;
  }
}

ON_EACH_ENGINE(Monkeys);

}  // namespace
}  // namespace toruslife::testing_support
