#pragma once

#include <memory>
#include <span>
#include <string>

#include "core/assets.hpp"

namespace toruslife {

/// The headers that generated kernels include, named by their path in the repository.
std::span<const EmbeddedFile> kernel_headers();

namespace cuda {

/// NVRTC. It is opened at run time, so that the program starts where it is missing. It needs no
/// GPU, and any thread may use it.
class Compiler {
 public:
  /// Throws EngineFault if the library cannot be opened.
  explicit Compiler(const std::string& library = default_library());
  ~Compiler();

  static std::string default_library();

  /// Machine code for an architecture such as 90, or PTX if NVRTC is older than the card. Throws
  /// EngineFault.
  [[nodiscard]] std::string compile(const std::string& source, int architecture) const;

  /// Differs wherever compile() could give other code for the same arguments.
  [[nodiscard]] std::size_t fingerprint() const;

 private:
  struct Library;
  std::unique_ptr<Library> library_;
};

}  // namespace cuda
}  // namespace toruslife
