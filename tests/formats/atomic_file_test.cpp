#include "core/formats/atomic_file.hpp"

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

#include "tests/support/scratch.hpp"

namespace toruslife::testing_support {
namespace {

namespace fs = std::filesystem;

class AtomicFile : public ::testing::Test {
 protected:
  AtomicFile() { scratch.write("a.rle", "old"); }

  void expect_untouched() const {
    EXPECT_EQ(scratch.read("a.rle"), "old");
    EXPECT_EQ(scratch.file_count(), 1);
  }

  /// Root may write anywhere, so it tries as nobody.
  void expect_refused_to_a_user() const {
    constexpr uid_t kNobody = 65534;
    const bool root = geteuid() == 0;
    if (root && seteuid(kNobody) != 0) GTEST_SKIP() << "root cannot become another user here";
    EXPECT_THROW(write_atomically(path, "new"), Error);
    if (root) {
      ASSERT_EQ(seteuid(0), 0);
    }
  }

  Scratch scratch;
  fs::path path = scratch / "a.rle";
};

TEST_F(AtomicFile, ShowsTheOldBytesUntilTheNewAreWhole) {
  write_atomically(path, [this](const ByteSink& sink) {
    sink("ne");
    EXPECT_EQ(scratch.read("a.rle"), "old");
    sink("w");
  });
  EXPECT_EQ(scratch.read("a.rle"), "new");
  EXPECT_EQ(scratch.file_count(), 1);
}

TEST_F(AtomicFile, SurvivesACancelledSave) {
  const auto cancelled = [](const ByteSink& sink) {
    sink("half");
    throw Cancelled();
  };
  EXPECT_THROW(write_atomically(path, cancelled), Cancelled);
  expect_untouched();
}

// A limit on the size of files makes write() stop part of the way, just as a full disk does.
TEST_F(AtomicFile, SurvivesAFullDisk) {
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{1 << 20, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &small), 0);
  EXPECT_THROW(write_atomically(path, std::string(2 << 20, 'o')), Error);
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  expect_untouched();
}

TEST_F(AtomicFile, SurvivesAReadOnlyFolder) {
  fs::permissions(path, fs::perms{0666});
  fs::permissions(scratch.folder(), fs::perms{0555});
  expect_refused_to_a_user();
  fs::permissions(scratch.folder(), fs::perms::owner_all);
  expect_untouched();
}

TEST_F(AtomicFile, DoesNotReplaceAReadOnlyFile) {
  fs::permissions(path, fs::perms{0444});
  fs::permissions(scratch.folder(), fs::perms::all);
  expect_refused_to_a_user();
  expect_untouched();
}

TEST_F(AtomicFile, KeepsALinkAndThePermissions) {
  fs::permissions(path, fs::perms{0640});
  fs::create_symlink("a.rle", scratch / "link.rle");
  write_atomically(scratch / "link.rle", "new");
  EXPECT_TRUE(fs::is_symlink(scratch / "link.rle"));
  EXPECT_EQ(scratch.read("a.rle"), "new");
  EXPECT_EQ(fs::status(path).permissions(), fs::perms{0640});
}

TEST_F(AtomicFile, KnowsBeforehandWhereItCannotWrite) {
  EXPECT_THROW(check_writable(scratch / "absent/a.rle"), InputError);
  EXPECT_THROW(check_writable(path / "a.rle"), InputError);
  EXPECT_THROW(check_writable(scratch.folder()), InputError);
  check_writable(scratch / "new.rle");
  expect_untouched();
}

}  // namespace
}  // namespace toruslife::testing_support
