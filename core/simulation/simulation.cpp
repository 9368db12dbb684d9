// Each call becomes a task for the worker.
#include "core/simulation/simulation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/formats/read.hpp"
#include "core/formats/write.hpp"
#include "core/rules/rule_text.hpp"
#include "core/simulation/worker.hpp"

namespace toruslife {
namespace {

using Kind = Task::Kind;

/// Progress for one part of a job.
Progress part_of(const Progress& progress, double from, double to) {
  return [&progress, from, to](double share_done) { progress(from + share_done * (to - from)); };
}

Message larger_grid_question(const PatternTooLarge& error, std::function<void()> enlarge) {
  const auto [width, height] = error.enough();
  return {Message::Kind::Question,
          error.what(),
          {{fmt::format("Use a {}x{} grid", width, height), std::move(enlarge)}}};
}

/// A task that pauses and then moves through the history.
Task move(Worker& worker, const char* title, void (History::*how)(const Progress&)) {
  return {Kind::Job, title, [&worker, how](const Progress& progress) {
            worker.set_running(false);
            (worker.history().*how)(progress);
          }};
}

/// Pauses and does `task`, but asks `question` instead if there are unsaved edits after `edit`.
Task asking_first(Worker& worker, Mailbox& mailbox, const Task& task,
                  SegmentId (History::*edit)() const, const Message& question) {
  return {task.kind, task.title, [=, &worker, &mailbox](const Progress& progress) {
            worker.set_running(false);
            if (worker.safekeeping().has_unsaved_edit_after((worker.history().*edit)())) {
              return mailbox.tell(question);
            }
            task.run(progress);
          }};
}

void travel(Worker& worker, std::uint64_t generation, const Progress& progress) {
  worker.set_running(false);
  worker.history().go_to(generation, progress);
  worker.observers().catch_up(&Observer::travelled);
}

}  // namespace

Simulation::Simulation(std::shared_ptr<Engine> engine, const Start& start,
                       SimulationOptions options)
    : mailbox_(std::make_unique<Mailbox>(options.wake)) {
  const std::filesystem::path folder = options.autosave_folder;
  worker_ = std::make_unique<Worker>(*mailbox_, std::move(engine), start, std::move(options));
  if (!folder.empty()) offer_abandoned_work(folder);
  thread_ = std::thread(&Worker::run, worker_.get());
}

Simulation::~Simulation() {
  mailbox_->quit();
  thread_.join();
}

void Simulation::set_running(bool running) {
  mailbox_->post({Kind::Edit, running ? "Run" : "Pause",
                  [=, this](const Progress&) { worker_->set_running(running); }});
}

void Simulation::set_speed(double generations_per_second) {
  mailbox_->post({Kind::Edit, "Speed", [=, this](const Progress&) {
                    worker_->pacer().set_speed(generations_per_second);
                  }});
}

void Simulation::step(std::uint64_t generations) {
  mailbox_->post({Kind::Job, "Stepping", [=, this](const Progress& progress) {
                    worker_->set_running(false);
                    worker_->advance(generations, progress);
                  }});
}

void Simulation::apply(Command command) {
  std::string title = command_name(command);
  mailbox_->post({Kind::Edit, std::move(title),
                  [this, command = std::move(command)](const Progress& progress) {
                    apply_now({command, {}}, progress);
                  }});
}

void Simulation::apply_now(const Request& request, const Progress& progress) {
  if (!request.may_replace_later_edits &&
      worker_->safekeeping().has_unsaved_edit_after(worker_->history().edit_so_far())) {
    return ask_to_replace_later_edits(request);
  }
  const Command& command = request.command;
  const std::uint64_t timeline = worker_->history().timeline();
  // A question would break off a drag, and a stroke can be erased.
  const bool may_ask = timeline != warned_timeline_ && !std::holds_alternative<Stroke>(command);
  const std::string obstacle = may_ask ? worker_->history().recorder().undo_obstacle(command) : "";
  const std::string name = command_name(command);
  if (!obstacle.empty()) {
    const Task confirmed{Kind::Edit, name, [=, this](const Progress& later) {
                           warned_timeline_ = timeline;
                           apply_now(request, later);
                         }};
    return mailbox_->tell({Message::Kind::Question,
                           fmt::format("\"{}\" is too large to undo: {}", name, obstacle),
                           {{"Go ahead", [=, this] { mailbox_->post(confirmed); }}}});
  }
  try {
    worker_->apply(command, progress);
    mailbox_->call_back(request.done);
  } catch (const PatternTooLarge& error) {
    Paste paste = std::get<Paste>(command);
    const Size grid = error.enough();
    const Size size = oriented(paste.pattern->size(), paste.orientation);
    paste.at = {(grid.width - size.width) / 2, (grid.height - size.height) / 2};
    const Task enlarge{Kind::Edit, name, [=, this](const Progress& later) {
                         worker_->apply(Configure{.size = grid}, later);
                         apply_now({paste, request.done}, later);
                       }};
    mailbox_->tell(larger_grid_question(error, [=, this] { mailbox_->post(enlarge); }));
  }
}

void Simulation::ask_to_replace_later_edits(Request request) {
  const auto* stroke = std::get_if<Stroke>(&request.command);
  if (!held_ || stroke == nullptr || !stroke->continues) {
    held_ = std::make_shared<std::vector<Request>>();
  }
  request.may_replace_later_edits = true;  // It is applied only if the answer is yes.
  held_->push_back(std::move(request));
  worker_->set_running(false);
  // The task keeps the requests until they are all applied, as it runs again after a fault.
  const Task confirmed{Kind::Edit, "Replace", [this, requests = held_](const Progress& progress) {
                         held_.reset();
                         for (const Request& each : *requests) apply_now(each, progress);
                         requests->clear();
                       }};
  mailbox_->tell({Message::Kind::Question,
                  "this replaces the unsaved edits that you made at later generations",
                  {{"Replace them", [=, this] { mailbox_->post(confirmed); }}}});
}

void Simulation::undo() {
  const Task confirmed = move(*worker_, "Undoing", &History::undo);
  const Message question{Message::Kind::Question,
                         "this also undoes the unsaved edits that you made at later generations",
                         {{"Undo them", [=, this] { mailbox_->post(confirmed); }}}};
  mailbox_->post(asking_first(*worker_, *mailbox_, confirmed, &History::edit_so_far, question));
}

void Simulation::redo() {
  mailbox_->post(move(*worker_, "Redoing", &History::redo));
}

void Simulation::reset() {
  const Task confirmed{Kind::Job, "Resetting",
                       [this](const Progress& progress) { reset_now(progress); }};
  const Message question{Message::Kind::Question,
                         "you made unsaved edits after the first generation. Should the next run "
                         "drop them, or meet them again?",
                         {{"Drop them", [=, this] { mailbox_->post(confirmed); }},
                          {"Keep them", [this] { go_to(0); }}}};
  mailbox_->post(asking_first(*worker_, *mailbox_, confirmed, &History::edit_at_start, question));
}

void Simulation::reset_now(const Progress& progress) {
  const World& world = worker_->history().world();
  const Rule before = world.rule();
  worker_->history().reset(progress);
  if (world.rule() == before) return;
  mailbox_->tell({Message::Kind::Notice,
                  fmt::format("the rule is {} again, as at the start", rule_text(world.rule()))});
}

void Simulation::step_back(std::uint64_t generations) {
  mailbox_->post({Kind::Job, "Stepping back", [=, this](const Progress& progress) {
                    const std::uint64_t now = worker_->history().world().generation();
                    travel(*worker_, now - std::min(now, generations), progress);
                  }});
}

void Simulation::go_to(std::uint64_t generation) {
  mailbox_->post({Kind::Scrub, fmt::format("Going to generation {}", fmt::group_digits(generation)),
                  [=, this](const Progress& progress) {
                    travel(*worker_, generation, progress);
                    const std::uint64_t reached = worker_->history().world().generation();
                    if (generation > reached) worker_->advance(generation - reached, progress);
                  }});
}

void Simulation::open(std::filesystem::path path, WorldOptions options,
                      std::function<void()> done) {
  std::string title = "Opening " + path.filename().string();
  mailbox_->post(
      {Kind::Job, std::move(title),
       [=, this, path = std::move(path), done = std::move(done)](const Progress& progress) {
         const auto pattern =
             std::make_shared<Pattern>(read_pattern(path, part_of(progress, 0, 0.9)));
         open_now(pattern, options, done, part_of(progress, 0.9, 1));
       }});
}

void Simulation::open(std::shared_ptr<const Pattern> pattern, WorldOptions options,
                      std::function<void()> done) {
  mailbox_->post({Kind::Job, "Opening",
                  [=, this, pattern = std::move(pattern), done = std::move(done)](
                      const Progress& progress) { open_now(pattern, options, done, progress); }});
}

void Simulation::open_now(const std::shared_ptr<const Pattern>& pattern, WorldOptions options,
                          const std::function<void()>& done, const Progress& progress) {
  try {
    apply_now({plan_world(options, pattern), done}, progress);
  } catch (const PatternTooLarge& error) {
    options.size = error.enough();
    mailbox_->tell(larger_grid_question(error, [=, this] { open(pattern, options, done); }));
  }
}

void Simulation::save(std::filesystem::path path, std::function<void()> done) {
  std::string title = "Saving " + path.filename().string();
  mailbox_->post({Kind::Save, std::move(title),
                  [this, path = std::move(path), done = std::move(done)](const Progress& progress) {
                    Pattern pattern;
                    worker_->with_room([&] {
                      pattern = worker_->history().world().to_pattern(part_of(progress, 0, 0.1));
                    });
                    write_pattern(path, pattern, part_of(progress, 0.1, 1));
                    worker_->safekeeping().let_go();
                    mailbox_->call_back(done);
                  }});
}

void Simulation::discard_work() {
  mailbox_->post(
      {Kind::Edit, "Discard", [this](const Progress&) { worker_->safekeeping().let_go(); }});
}

void Simulation::offer_abandoned_work(const std::filesystem::path& folder) {
  const std::shared_ptr<AutosaveSlot> slot = AutosaveSlot::take_abandoned(folder);
  if (!slot) return;
  const Task restore{Kind::Job, "Restoring", [=, this](const Progress& progress) {
                       Start start = plan_world(
                           {}, std::make_shared<Pattern>(slot->read(part_of(progress, 0, 0.9))));
                       start.recovered = true;
                       worker_->apply(start, part_of(progress, 0.9, 1));
                       worker_->set_running(false);
                       worker_->safekeeping().adopt(slot);
                     }};
  mailbox_->tell({Message::Kind::Question,
                  "The program was last closed with unsaved work. Restore it?",
                  {{"Restore", [=, this] { mailbox_->post(restore); }},
                   {"Discard", [slot] { slot->discard(); }}}});
}

void Simulation::run_job(Job job) {
  std::string title = job.title;
  mailbox_->post(
      {Kind::Job, std::move(title), [this, job = std::move(job)](const Progress& progress) {
         worker_->with_room([&] { job.work(worker_->history().world(), progress); });
         mailbox_->call_back(job.done);
       }});
}

void Simulation::cancel() {
  mailbox_->cancel();
}

void Simulation::add_observer(std::shared_ptr<Observer> observer) {
  mailbox_->post({Kind::Edit, "Observe", [this, observer = std::move(observer)](const Progress&) {
                    worker_->observers().add(observer);
                  }});
}

void Simulation::remove_observer(std::shared_ptr<Observer> observer) {
  mailbox_->post(
      {Kind::Edit, "Stop observing", [this, observer = std::move(observer)](const Progress&) {
         worker_->observers().remove(observer);
       }});
}

void Simulation::request_frame(const Viewport& viewport, int fade) {
  mailbox_->request_frame(viewport, fade);
}

std::shared_ptr<const Snapshot> Simulation::snapshot() const {
  return mailbox_->snapshot();
}

std::vector<Message> Simulation::poll() {
  return mailbox_->poll();
}

std::uint64_t Simulation::calls() const {
  return mailbox_->calls();
}

bool Simulation::wait(Seconds timeout) {
  return mailbox_->wait(timeout);
}

}  // namespace toruslife
