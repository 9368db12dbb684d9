// The errors that reach users. Each message says what happened and, where it can, what to try.
#pragma once

#include <stdexcept>

namespace toruslife {

class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A bad rule, file, size or option: exit status 2.
class InputError : public Error {
 public:
  using Error::Error;
};

/// An allocation was refused, and nothing was changed. Counts as bad input.
class OutOfMemory : public InputError {
 public:
  using InputError::InputError;
};

/// The engine cannot start or has failed. A failed engine's grids are lost.
class EngineFault : public Error {
 public:
  using Error::Error;
};

/// The user cancelled a long job.
class Cancelled : public Error {
 public:
  Cancelled() : Error("cancelled") {}
};

}  // namespace toruslife
