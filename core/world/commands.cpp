#include "core/world/commands.hpp"

#include <algorithm>

namespace toruslife {
namespace {

const char* name_of(const std::optional<Soup>& soup) {
  return soup ? "New soup" : "Empty grid";
}

const char* name_of(Orientation orientation) {
  if (orientation.transpose && orientation.flip_x == orientation.flip_y) return "Transpose";
  return orientation == kFlipX || orientation == kFlipY ? "Flip" : "Rotate";
}

const char* name_of(const Configure& change) {
  if (change.rule) return "Change rule";
  return change.size ? "Resize" : "Change edges";
}

}  // namespace

std::string command_name(const Command& command) {
  return std::visit(
      Overloaded{
          [](const Start& start) { return start.pattern ? "Open" : name_of(start.soup); },
          [](const Restart& restart) { return name_of(restart.soup); },
          [](const Configure& change) { return name_of(change); },
          [](const Stroke& stroke) { return stroke.state == 0 ? "Erase" : "Draw"; },
          [](const Clear&) { return "Clear"; }, [](const ClearOutside&) { return "Clear outside"; },
          [](const Invert&) { return "Invert"; }, [](const FillSoup&) { return "Fill with soup"; },
          [](const Transform& transform) { return name_of(transform.orientation); },
          [](const Paste&) { return "Paste"; }},
      command);
}

bool edits_cells(const Command& command) {
  if (const auto* start = std::get_if<Start>(&command)) return start->recovered;
  return !std::holds_alternative<Restart>(command) && !std::holds_alternative<Configure>(command);
}

std::uint64_t command_bytes(const Command& command) {
  const auto held = []<class Kind>(const Kind& kind) -> std::uint64_t {
    if constexpr (requires { kind.pattern; }) {
      if (!kind.pattern) return 0;
      const TileSet& cells = kind.pattern->cells;
      return cells.tiles().size() * cells.planes() * TileSet::kPlaneBytes;
    } else if constexpr (requires { kind.points; }) {
      return kind.points.size() * sizeof(Point);
    } else {
      return 0;
    }
  };
  return sizeof(Command) + std::visit(held, command);
}

Rect region_on(Rect region, Size grid, Topology topology) {
  if (topology == Topology::Torus) {
    return {region.x, region.y, std::clamp<std::int64_t>(region.width, 0, grid.width),
            std::clamp<std::int64_t>(region.height, 0, grid.height)};
  }
  const std::int64_t left = std::clamp<std::int64_t>(region.x, 0, grid.width);
  const std::int64_t top = std::clamp<std::int64_t>(region.y, 0, grid.height);
  return {left, top, std::clamp(region.x + region.width, left, grid.width) - left,
          std::clamp(region.y + region.height, top, grid.height) - top};
}

}  // namespace toruslife
