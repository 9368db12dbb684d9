#pragma once

#include "core/engine.hpp"
#include "core/world/commands.hpp"

namespace toruslife {

/// Edits a grid in place, wrapping on a torus and clipping on a plane. Each edit takes all the
/// memory that it needs before it writes, so one that fails has changed nothing.
struct Canvas {
  Engine& engine;
  Grid& grid;
  Topology topology;
  int states;

  void edit(const Stroke& stroke) const;
  void edit(const Clear& clear) const;
  void edit(const ClearOutside& clear) const;
  void edit(const Invert& invert) const;
  void edit(const FillSoup& soup) const;
  void edit(const Paste& paste, const Progress& progress) const;
  void transform(Rect region, Orientation orientation) const;

  /// The cells that a command's region means.
  [[nodiscard]] Rect cells_in(const std::optional<Rect>& region) const;
  /// Pastes all of `cells`, which on a torus are no larger than the grid.
  void stamp(const Grid& cells, Point at, Blend blend) const;
};

/// A turned or flipped copy.
Grid oriented_copy(Engine& engine, const Grid& cells, Orientation orientation);

}  // namespace toruslife
