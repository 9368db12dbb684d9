#include "core/simulation/mailbox.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace toruslife {
namespace {

/// The standard's waits overflow on far longer times.
Seconds bounded(Seconds timeout) {
  return std::min(timeout, Seconds(3600));
}

}  // namespace

void Mailbox::call(const std::function<void()>& record) {
  const std::lock_guard lock(mutex_);
  ++calls_;
  record();
  called_.notify_one();
}

void Mailbox::post(Task task) {
  call([&] {
    task.call = calls_;
    task.age.restart();
    if (task.kind == Task::Kind::Save) last_save_ = calls_;
    if (task.kind == Task::Kind::Scrub && !tasks_.empty() && tasks_.back().kind == task.kind) {
      tasks_.pop_back();
    }
    tasks_.push_back(std::move(task));
  });
}

void Mailbox::request_frame(const Viewport& viewport, int fade) {
  call([&] { frame_request_ = {viewport, fade, calls_}; });
}

void Mailbox::cancel() {
  call([this] { last_cancel_ = calls_; });
}

void Mailbox::quit() {
  call([this] { quitting_ = true; });
}

std::uint64_t Mailbox::calls() const {
  const std::lock_guard lock(mutex_);
  return calls_;
}

bool Mailbox::quitting() const {
  const std::lock_guard lock(mutex_);
  return quitting_;
}

FrameRequest Mailbox::frame_request() const {
  const std::lock_guard lock(mutex_);
  return frame_request_;
}

std::optional<Task> Mailbox::take(std::uint64_t last_call) {
  const std::lock_guard lock(mutex_);
  if (tasks_.empty() || tasks_.front().call > last_call) return std::nullopt;
  Task task = std::move(tasks_.front());
  tasks_.pop_front();
  return task;
}

bool Mailbox::cancelled(std::uint64_t call) const {
  const std::lock_guard lock(mutex_);
  return call <= last_cancel_;
}

bool Mailbox::unwanted(std::uint64_t call) const {
  const std::lock_guard lock(mutex_);
  return call <= last_cancel_ || (quitting_ && call > last_save_);
}

bool Mailbox::scrub_is_next() const {
  const std::lock_guard lock(mutex_);
  return !tasks_.empty() && tasks_.front().kind == Task::Kind::Scrub;
}

void Mailbox::sleep(std::uint64_t last_call, Seconds timeout) {
  std::unique_lock lock(mutex_);
  called_.wait_for(lock, bounded(timeout), [&] { return calls_ > last_call; });
}

void Mailbox::publish(Snapshot snapshot, bool wake) {
  auto next = std::make_shared<const Snapshot>(std::move(snapshot));
  {
    const std::lock_guard lock(mutex_);
    snapshot_.swap(next);  // The old one's frame is freed outside the lock.
    std::ranges::move(callbacks_, std::back_inserter(due_callbacks_));
    callbacks_.clear();
    published_.notify_all();
  }
  if (wake && wake_) wake_();
}

void Mailbox::tell(Message message) {
  {
    const std::lock_guard lock(mutex_);
    messages_.push_back(std::move(message));
  }
  if (wake_) wake_();
}

void Mailbox::call_back(std::function<void()> done) {
  const std::lock_guard lock(mutex_);
  if (done) callbacks_.push_back(std::move(done));
}

std::shared_ptr<const Snapshot> Mailbox::snapshot() const {
  const std::lock_guard lock(mutex_);
  return snapshot_;
}

std::vector<Message> Mailbox::poll() {
  std::unique_lock lock(mutex_);
  std::vector<Message> messages = std::exchange(messages_, {});
  const auto callbacks = std::exchange(due_callbacks_, {});
  lock.unlock();
  for (const auto& done : callbacks) done();
  return messages;
}

bool Mailbox::wait(Seconds timeout) {
  std::unique_lock lock(mutex_);
  const std::uint64_t last_call = calls_;
  return published_.wait_for(lock, bounded(timeout),
                             [&] { return snapshot_->calls_done >= last_call; });
}

}  // namespace toruslife
