#include "tests/support/reference.hpp"

#include <algorithm>
#include <cstdlib>

namespace toruslife {

std::ostream& operator<<(std::ostream& out, const Bitmap& cells) {
  const Size size = cells.size();
  out << size.width << 'x' << size.height << ", population " << cells.population() << '\n';
  for (std::int64_t y = 0; y < std::min<std::int64_t>(size.height, 24); ++y) {
    for (std::int64_t x = 0; x < std::min<std::int64_t>(size.width, 100); ++x) {
      out << ".123456789+"[std::min(cells.get(x, y), 10)];
    }
    out << '\n';
  }
  return out;
}

namespace testing_support {
namespace {

bool alive_next(const Bitmap& cells, const BlockRule& rule, Topology topology, Point cell,
                std::uint64_t generation) {
  // Golly shows a B0 rule inverted whenever the true background is alive.
  const auto inverted = [&](std::uint64_t at) {
    return rule.table[0] && (rule.table[511] || at % 2 == 1);
  };
  std::size_t block = 0;
  for (int dy = -1; dy <= 1; ++dy) {
    for (int dx = -1; dx <= 1; ++dx) {
      const bool shown = state_at(cells, topology, cell.x + dx, cell.y + dy) == 1;
      block = 2 * block + (shown != inverted(generation) ? 1 : 0);
    }
  }
  return rule.table[block] != inverted(generation + 1);
}

bool alive_next(const Bitmap& cells, const RangeRule& rule, Topology topology, Point cell,
                std::uint64_t /*generation*/) {
  const int range = rule.range;
  int count = 0;
  for (int dy = -range; dy <= range; ++dy) {
    for (int dx = -range; dx <= range; ++dx) {
      const bool outside = (rule.neighbourhood == Neighbourhood::VonNeumann &&
                            std::abs(dx) + std::abs(dy) > range) ||
                           (rule.neighbourhood == Neighbourhood::Circular &&
                            dx * dx + dy * dy > range * (range + 1));
      if (outside || (dx == 0 && dy == 0 && !rule.counts_middle)) continue;
      count += state_at(cells, topology, cell.x + dx, cell.y + dy) == 1 ? 1 : 0;
    }
  }
  const Interval wanted = cells.get(cell.x, cell.y) == 1 ? rule.survival : rule.birth;
  return count >= wanted.min && count <= wanted.max;
}

}  // namespace

int state_at(const Bitmap& cells, Topology topology, std::int64_t x, std::int64_t y) {
  const Point wrapped{wrap(x, cells.size().width), wrap(y, cells.size().height)};
  if (topology == Topology::Plane && wrapped != Point{x, y}) return 0;
  return cells.get(wrapped.x, wrapped.y);
}

Bitmap reference_step(Bitmap cells, const Rule& rule, Topology topology, std::uint64_t generation,
                      std::uint64_t count) {
  for (std::uint64_t done = 0; done < count; ++done) {
    Bitmap next(cells.size(), cells.planes());
    for (std::int64_t y = 0; y < cells.size().height; ++y) {
      for (std::int64_t x = 0; x < cells.size().width; ++x) {
        const int state = cells.get(x, y);
        const auto decide = [&](const auto& kind) {
          return alive_next(cells, kind, topology, {x, y}, generation + done);
        };
        if (state <= 1 && std::visit(decide, rule.kind)) {
          next.set(x, y, 1);
        } else if (state != 0) {
          next.set(x, y, (state + 1) % rule.states);
        }
      }
    }
    cells = std::move(next);
  }
  return cells;
}

Bitmap reference_orient(const Bitmap& cells, Orientation orientation) {
  const Size size = oriented(cells.size(), orientation);
  Bitmap result(size, cells.planes());
  for (std::int64_t y = 0; y < size.height; ++y) {
    for (std::int64_t x = 0; x < size.width; ++x) {
      result.set(orientation.flip_x ? size.width - 1 - x : x,
                 orientation.flip_y ? size.height - 1 - y : y,
                 orientation.transpose ? cells.get(y, x) : cells.get(x, y));
    }
  }
  return result;
}

Bitmap random_cells(std::mt19937_64& random, Size size, int states, double density) {
  Bitmap cells(size, planes_for(states));
  std::bernoulli_distribution occupied(density);
  for (std::int64_t y = 0; y < size.height; ++y) {
    for (std::int64_t x = 0; x < size.width; ++x) {
      if (!occupied(random)) continue;
      cells.set(x, y, random() % 2 == 0 ? 1 : 1 + static_cast<int>(random() % (states - 1)));
    }
  }
  return cells;
}

}  // namespace testing_support
}  // namespace toruslife
