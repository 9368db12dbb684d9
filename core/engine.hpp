// The one interface to cells in bulk. History, files, selections and analysis are built on it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/bitmap.hpp"
#include "core/frame.hpp"
#include "core/geometry.hpp"
#include "core/grid.hpp"
#include "core/progress.hpp"

namespace toruslife {

struct Rule;

/// What pasted cells do to those under them. "Occupied" is any state but 0.
enum class Blend {
  Copy,   // Every cell is replaced.
  Or,     // Occupied pasted cells replace.
  Xor,    // Occupied pasted cells land on empty cells, and empty the occupied ones.
  And,    // Cells stay only under occupied pasted cells.
  Erase,  // Cells stay only under empty pasted cells.
};

struct Fill {
  enum class Kind { Clear, Invert, Soup };  // Invert: 0 becomes 1, and any other state 0.
  Kind kind = Kind::Clear;
  /// A soup's cell is 0 or 1, and depends only on these two and on its grid coordinates.
  std::uint64_t seed = 0;
  double density = 0.5;  // Rounded to 65536ths.
};

/// A cell that a search compares, relative to the window's top left corner.
struct Probe {
  std::int32_t dx = 0;
  std::int32_t dy = 0;
  std::int32_t state = 0;
  bool operator==(const Probe&) const = default;
};

struct Match {
  Point corner;
  std::uint64_t squared_distance = 0;  // The sum, over the probes, of (state - cell's state)².
  bool operator==(const Match&) const = default;
};

struct SearchResult {
  std::uint64_t exact = 0;
  std::vector<Match> nearest;  // By distance, then y, then x.
};

/// The most matches that one search ranks.
inline constexpr std::size_t kMaxMatches = 100'000;

/// Advances grids of one size and topology under one rule.
class Stepper {
 public:
  virtual ~Stepper() = default;

  /// False while kernels compile in the background, when step() would wait for them.
  [[nodiscard]] virtual bool ready() = 0;

  /// A ready stepper may still be compiling a faster kernel. This waits for it.
  virtual void reach_full_speed() {}

  /// Batches run fastest in multiples of this many generations.
  [[nodiscard]] virtual std::uint64_t stride() const = 0;

  /// Advances `cells`, which show `generation`, by `count` generations. `spare` is the second
  /// buffer: it has the same size and planes, its cells are lost, and the two may trade places.
  virtual void step(Grid& cells, Grid& spare, std::uint64_t generation, std::uint64_t count) = 0;
};

struct EngineInfo {
  std::string name;    // "cuda" or "cpu".
  std::string device;  // Such as "NVIDIA H100 80GB HBM3" or "AVX2, 8 threads".
  std::string notice;  // If `auto` passed over the GPU: why, and what to do.
};

/// One thread at a time may use an engine, and each call returns when its work is done. Any call
/// may throw EngineFault, or OutOfMemory before it changes anything.
///
/// Rectangles and points may lie anywhere: they wrap around the grid, so a caller on a plane clips
/// them first. A rectangle is no larger than the grids it is used on.
class Engine {
 public:
  virtual ~Engine() = default;

  [[nodiscard]] virtual const EngineInfo& info() const = 0;
  /// The bytes that grids could still take.
  [[nodiscard]] virtual std::uint64_t free_memory() const = 0;

  /// All dead. Throws InputError for a side outside 1 to kMaxSide.
  [[nodiscard]] virtual Grid make_grid(Size size, int planes) = 0;
  [[nodiscard]] virtual Grid upload(const Bitmap& cells) = 0;
  [[nodiscard]] virtual Bitmap download(const Grid& grid, Rect region) = 0;

  /// For grids of equal size and planes.
  virtual void copy(Grid& to, const Grid& from) = 0;
  /// Pastes `region` of another grid with its corner at `at`. The planes may differ: states of
  /// `states` and above, or too high for `to`, are pasted as 0.
  virtual void paste(Grid& to, Point at, const Grid& from, Rect region, Blend blend,
                     int states) = 0;
  virtual void fill(Grid& grid, Rect region, const Fill& fill) = 0;
  /// `to` is another grid, of the oriented size and equal planes.
  virtual void orient(Grid& to, const Grid& from, Orientation orientation) = 0;

  /// The number of cells that are not in state 0.
  [[nodiscard]] virtual std::uint64_t population(const Grid& grid) = 0;
  /// The smallest rectangle around those cells that does not cross the seam.
  [[nodiscard]] virtual std::optional<Rect> bounds(const Grid& grid) = 0;
  /// Equal for equal cells on one engine.
  [[nodiscard]] virtual std::uint64_t hash(const Grid& grid) = 0;
  /// For grids of equal size and planes.
  [[nodiscard]] virtual bool equal(const Grid& a, const Grid& b) = 0;

  /// Trails carry on from `previous` (may be null) if it has the same pitch, less `fade`.
  [[nodiscard]] virtual std::shared_ptr<const Frame> sample(const Grid& grid, Topology topology,
                                                            const Viewport& viewport,
                                                            const Frame* previous, int fade) = 0;

  /// Compares the probes with the window at each cell of a torus, or with each that lies within a
  /// plane, beyond whose edge all is dead. Counts the exact matches and ranks the `top` nearest
  /// windows, up to kMaxMatches. It is fastest with `top` 0, and with probes in eastward runs, the
  /// runs most likely to differ first.
  [[nodiscard]] virtual SearchResult search(const Grid& grid, Topology topology, Size window,
                                            std::span<const Probe> probes, std::size_t top,
                                            const Progress& progress) = 0;

  /// Returns at once. Its grids have planes_for(rule.states) planes.
  [[nodiscard]] virtual std::unique_ptr<Stepper> make_stepper(const Rule& rule, Size size,
                                                              Topology topology) = 0;
};

}  // namespace toruslife
