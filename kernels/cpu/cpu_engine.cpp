#include "kernels/cpu/cpu_engine.hpp"

#include <fmt/core.h>
#include <oneapi/tbb/blocked_range.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_reduce.h>

#include <cstring>
#include <functional>

#include "kernels/cpu/cpu_stepper.hpp"
#include "kernels/cpu/host_memory.hpp"
#include "kernels/ops/basic_engine.hpp"

namespace toruslife {
namespace {

class CpuBackend : public HostMemory {
 public:
  using Layout = LinearLayout;
  static constexpr bool kOnDevice = false;
  static constexpr std::int64_t kGroupsPerBatch = 1 << 17;
  static constexpr std::int64_t kFewestGroups = 64;

  explicit CpuBackend(int threads) : arena_(threads) {}

  tbb::task_arena& arena() { return arena_; }

  static void write(void* to, const void* from, std::size_t bytes) { std::memcpy(to, from, bytes); }
  static void read(void* to, const void* from, std::size_t bytes) { std::memcpy(to, from, bytes); }
  static void copy(void* to, const void* from, std::size_t bytes) { std::memcpy(to, from, bytes); }

  template <class Op>
  void for_each(std::int64_t columns, std::int64_t rows, const Op& op) {
    reduce(columns, rows, [op](std::int64_t column, std::int64_t row) {
      op(column, row);
      return 0;
    });
  }

  template <class Op>
  auto reduce(std::int64_t columns, std::int64_t rows, const Op& op) {
    using Result = decltype(op(0, 0));
    using Range = tbb::blocked_range<std::int64_t>;
    const auto add_range = [&op, columns](const Range& range, Result sum) {
      const Op local = op;  // The compiler can tell that no store changes this copy.
      for (std::int64_t row = range.begin() / columns; row * columns < range.end(); ++row) {
        const std::int64_t begin = std::max<std::int64_t>(range.begin() - row * columns, 0);
        const std::int64_t end = std::min(range.end() - row * columns, columns);
        for (std::int64_t column = begin; column < end; ++column) sum = sum + local(column, row);
      }
      return sum;
    };
    if (columns <= 0 || rows <= 0) return Result{};
    std::int64_t items_per_task = kItemsPerTask;
    if constexpr (requires { op.weight; }) items_per_task = ceil_div(items_per_task, 8 * op.weight);
    const Range all(0, columns * rows, items_per_task);
    if (!all.is_divisible()) return add_range(all, Result{});
    return arena_.execute(
        [&] { return tbb::parallel_reduce(all, Result{}, add_range, std::plus<>()); });
  }

  static std::vector<std::uint64_t> smallest(const std::uint64_t* keys, std::size_t count,
                                             std::size_t wanted) {
    std::vector<std::uint64_t> sorted(wanted);
    std::partial_sort_copy(keys, keys + count, sorted.begin(), sorted.end());
    return sorted;
  }

 private:
  static constexpr std::size_t kItemsPerTask = 8192;  // Tens of microseconds.

  tbb::task_arena arena_;
};

class CpuEngine final : public BasicEngine<CpuBackend> {
 public:
  CpuEngine(int threads, std::string notice)
      : BasicEngine(threads),
        info_{"cpu",
              fmt::format("{}, {} thread{}", simd_target_name(), threads, threads == 1 ? "" : "s"),
              std::move(notice)} {}

  [[nodiscard]] const EngineInfo& info() const override { return info_; }

  std::unique_ptr<Stepper> make_stepper(const Rule& rule, Size size, Topology topology) override {
    return make_cpu_stepper(rule, size, topology, backend().arena());
  }

 private:
  EngineInfo info_;
};

}  // namespace

std::unique_ptr<Engine> make_cpu_engine(int threads, std::string notice) {
  // oneTBB would not start more threads than cores anyway.
  const int cores = tbb::info::default_concurrency();
  return std::make_unique<CpuEngine>(threads > 0 ? std::min(threads, cores) : cores,
                                     std::move(notice));
}

}  // namespace toruslife
