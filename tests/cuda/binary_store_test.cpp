#include "kernels/cuda/binary_store.hpp"

#include <gtest/gtest.h>

#include <fstream>

#include "tests/support/scratch.hpp"

namespace toruslife::cuda {
namespace {

namespace fs = std::filesystem;

class StoredKernels : public ::testing::Test {
 protected:
  testing_support::Scratch scratch;
  fs::path folder = scratch / "kernels";
  BinaryStore store{folder};
  std::string code{"\177ELF\0code", 9};
};

TEST_F(StoredKernels, ComeBackUnderTheirOwnKeyOnly) {
  store.keep("life", code);
  EXPECT_EQ(BinaryStore(folder).find("life"), code);
  EXPECT_EQ(store.find("maze"), std::nullopt);
}

TEST_F(StoredKernels, AreRemovedIfDamaged) {
  for (const std::uintmax_t length : {0, 5, 20, 100}) {
    store.keep("life", code);
    const fs::path file = fs::directory_iterator(folder)->path();
    fs::resize_file(file, length);
    EXPECT_EQ(store.find("life"), std::nullopt) << length;
    EXPECT_FALSE(fs::exists(file));
  }
}

TEST_F(StoredKernels, AreSimplyNotKeptWhereNothingCanBeWritten) {
  std::ofstream(folder) << "a file where the folder should be";
  store.keep("life", code);
  EXPECT_EQ(store.find("life"), std::nullopt);
}

TEST_F(StoredKernels, AreLimitedInNumber) {
  fs::create_directories(folder);
  for (int index = 0; index < 600; ++index) {
    const fs::path file = folder / (std::to_string(index) + ".kernel");
    std::ofstream(file) << "old";
    fs::last_write_time(file, fs::last_write_time(file) - std::chrono::hours(1));
  }
  store.keep("life", code);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 500);
  EXPECT_EQ(store.find("life"), code);
}

}  // namespace
}  // namespace toruslife::cuda
