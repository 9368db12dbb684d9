#include <cub/block/block_reduce.cuh>
#include <cub/device/device_radix_sort.cuh>
#include <numeric>

#include "kernels/cuda/cuda_engine.hpp"
#include "kernels/cuda/grid_kernels.cuh"
#include "kernels/cuda/stepper_factory.hpp"
#include "kernels/ops/basic_engine.hpp"

namespace toruslife {
namespace cuda {
namespace {

/// Leaves one result for each block.
template <class Op, class Result>
__global__ void __launch_bounds__(kOpThreads)
    reduce_kernel(WorkSpace space, const __grid_constant__ Op op, Result* results) {
  Result sum{};
  space.for_items_of_this_thread(
      [&](std::int64_t column, std::int64_t row) { sum = sum + op(column, row); });
  using Reduce = cub::BlockReduce<Result, kOpThreads>;
  __shared__ typename Reduce::TempStorage storage;
  sum = Reduce(storage).Reduce(sum, [](const Result& a, const Result& b) { return a + b; });
  if (threadIdx.x == 0) results[blockIdx.x] = sum;
}

class CudaBackend : public Device {
 public:
  using Layout = InterleavedLayout;
  static constexpr bool kOnDevice = true;
  static constexpr std::int64_t kGroupsPerBatch = 1 << 25;
  static constexpr std::int64_t kFewestGroups = 1 << 15;

  using Device::Device;

  static void write(void* to, const void* from, std::size_t bytes) { copy(to, from, bytes); }
  static void read(void* to, const void* from, std::size_t bytes) { copy(to, from, bytes); }

  template <class Op>
  static void for_each(std::int64_t columns, std::int64_t rows, const Op& op) {
    queue_for_each(columns, rows, op);
    wait();
  }

  template <class Op>
  auto reduce(std::int64_t columns, std::int64_t rows, const Op& op) {
    using Result = decltype(op(0, 0));
    static_assert(sizeof(Result) <= kLargestResult);
    if (columns <= 0 || rows <= 0) return Result{};
    const WorkSpace space(columns, rows, reducing_blocks_);
    auto* on_device = static_cast<Result*>(block_results_.get());
    reduce_kernel<<<space.blocks, kOpThreads, 0, stream()>>>(space, op, on_device);
    check(cudaGetLastError());
    std::vector<Result> results(space.blocks);
    read(results.data(), on_device, results.size() * sizeof(Result));
    return std::accumulate(results.begin(), results.end(), Result{});
  }

  std::vector<std::uint64_t> smallest(const std::uint64_t* keys, std::size_t count,
                                      std::size_t wanted) const {
    const EngineMemory sorted = allocate(count * sizeof *keys);
    std::size_t scratch_bytes = 0;
    const auto sort = [&](void* scratch) {
      check(cub::DeviceRadixSort::SortKeys(scratch, scratch_bytes, keys,
                                           static_cast<std::uint64_t*>(sorted.get()),
                                           static_cast<int>(count), 0, 64, stream()));
    };
    sort(nullptr);
    const EngineMemory scratch = allocate(scratch_bytes + 1);
    sort(scratch.get());
    std::vector<std::uint64_t> lowest(wanted);
    read(lowest.data(), sorted.get(), wanted * sizeof *keys);
    return lowest;
  }

 private:
  static constexpr std::size_t kLargestResult = 32;

  // Several waves, so that little is lost whatever number of blocks a multiprocessor holds.
  std::int64_t reducing_blocks_ = 24 * card().multiprocessors;
  EngineMemory block_results_ = allocate(reducing_blocks_ * kLargestResult);
};

class CudaEngine final : public BasicEngine<CudaBackend> {
 public:
  CudaEngine(const std::filesystem::path& kernel_cache, const Card& at_most)
      : BasicEngine(at_most),
        info_{"cuda", backend().name(), {}},
        steppers_(backend(), kernel_cache) {}

  [[nodiscard]] const EngineInfo& info() const override { return info_; }

  std::unique_ptr<Stepper> make_stepper(const Rule& rule, Size size, Topology topology) override {
    return steppers_.make(rule, size, topology);
  }

 private:
  EngineInfo info_;
  StepperFactory steppers_;
};

}  // namespace
}  // namespace cuda

std::unique_ptr<Engine> make_cuda_engine(const std::filesystem::path& kernel_cache,
                                         const cuda::Card& at_most) {
  return std::make_unique<cuda::CudaEngine>(kernel_cache, at_most);
}

}  // namespace toruslife
