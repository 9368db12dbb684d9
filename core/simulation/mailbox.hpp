// All that the interface's thread and the simulation's thread share.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "core/simulation/snapshot.hpp"

namespace toruslife {

struct Task {
  enum class Kind {
    Edit,   // Cancelling never drops it from the queue.
    Job,    // Cancelling does.
    Scrub,  // A job that the next one of its kind replaces.
    Save,   // A job that quitting waits for.
  };

  Kind kind = Kind::Edit;
  std::string title;
  std::function<void(const Progress&)> run;
  std::uint64_t call = 0;  // Calls are numbered from 1.
  Stopwatch age;
};

struct FrameRequest {
  Viewport viewport;
  int fade = 0;
  std::uint64_t call = 0;  // 0 until the first request.
};

class Mailbox {
 public:
  explicit Mailbox(std::function<void()> wake) : wake_(std::move(wake)) {}

  // To the simulation's thread.
  void post(Task task);
  void request_frame(const Viewport& viewport, int fade);
  void cancel();
  void quit();

  // On the simulation's thread.
  [[nodiscard]] std::uint64_t calls() const;
  [[nodiscard]] bool quitting() const;
  [[nodiscard]] FrameRequest frame_request() const;
  /// The next task, if it came no later than `last_call`.
  std::optional<Task> take(std::uint64_t last_call);
  /// Whether there has been a Cancel, from this call on.
  [[nodiscard]] bool cancelled(std::uint64_t call) const;
  /// Whether a job that this call asked for should end: by Cancel, or by quitting.
  [[nodiscard]] bool unwanted(std::uint64_t call) const;
  [[nodiscard]] bool scrub_is_next() const;
  /// Until there is a call after `last_call`, or for the timeout, which may be infinite.
  void sleep(std::uint64_t last_call, Seconds timeout);

  // To the interface's thread.
  void publish(Snapshot snapshot, bool wake);
  void tell(Message message);
  /// It is due with the next snapshot, so that it sees the effect of the work.
  void call_back(std::function<void()> done);

  // On the interface's thread.
  [[nodiscard]] std::shared_ptr<const Snapshot> snapshot() const;
  std::vector<Message> poll();
  bool wait(Seconds timeout);

 private:
  /// Numbers a call, lets `record` note it under the lock, and wakes the simulation.
  void call(const std::function<void()>& record);

  std::function<void()> wake_;
  mutable std::mutex mutex_;
  std::condition_variable called_;
  std::condition_variable published_;

  std::uint64_t calls_ = 0;
  std::uint64_t last_cancel_ = 0;
  std::uint64_t last_save_ = 0;
  bool quitting_ = false;
  std::deque<Task> tasks_;
  FrameRequest frame_request_;

  std::shared_ptr<const Snapshot> snapshot_;
  std::vector<Message> messages_;
  std::vector<std::function<void()>> callbacks_;
  std::vector<std::function<void()>> due_callbacks_;
};

}  // namespace toruslife
