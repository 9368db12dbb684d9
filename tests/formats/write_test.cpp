#include "core/formats/write.hpp"

#include <gtest/gtest.h>

#include "core/error.hpp"
#include "core/formats/byte_stream.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/read.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/reference.hpp"
#include "tests/support/scratch.hpp"

namespace toruslife::testing_support {
namespace {

/// One cell at a time, on one line.
std::string plain_runs(const Bitmap& cells, int states) {
  const auto run = [](std::int64_t count, const std::string& letters) {
    return (count > 1 ? std::to_string(count) : "") + letters;
  };
  const auto letters = [states](int state) -> std::string {
    if (states == 2) return state == 0 ? "b" : "o";
    if (state == 0) return ".";
    const char last = static_cast<char>('A' + (state - 1) % 24);
    return state <= 24 ? std::string{last}
                       : std::string{static_cast<char>('o' + (state - 1) / 24), last};
  };
  std::string text;
  std::int64_t last_row = 0;
  for (std::int64_t y = 0; y < cells.size().height; ++y) {
    std::int64_t end = cells.size().width;
    while (end > 0 && cells.get(end - 1, y) == 0) --end;
    if (end > 0 && y > 0) text += run(y - std::exchange(last_row, y), "$");
    for (std::int64_t x = 0, next = 0; x < end; x = next) {
      while (next < end && cells.get(next, y) == cells.get(x, y)) ++next;
      text += run(next - x, letters(cells.get(x, y)));
    }
  }
  return text + "!";
}

struct Example {
  int states;
  Bitmap cells;
  Pattern pattern;
};

/// Its box starts anywhere among the tiles.
Example random_example(Dice& dice, int states) {
  const Size size = dice.size(400, 200);
  const Bitmap cells =
      random_cells(dice.random, size, states, dice.one_of({0.0, 0.0005, 0.5, 0.99}));
  const Point corner{dice.between(0, 130), dice.between(0, 130)};
  Bitmap padded({corner.x + size.width, corner.y + size.height}, cells.planes());
  for (std::int64_t y = 0; y < size.height; ++y) {
    for (std::int64_t x = 0; x < size.width; ++x)
      padded.set(corner.x + x, corner.y + y, cells.get(x, y));
  }
  Pattern pattern = pattern_of(padded);
  pattern.box = rect_at(corner, size);
  pattern.rule = RuleSpec{{conway_life().kind, states}, dice.topology(), Size{5000, 4000}};
  pattern.position = {dice.between(-1000, 1000), dice.between(-1000, 1000)};
  pattern.generation = dice.one_of<std::uint64_t>({0, 1, kMaxGeneration});
  pattern.description = {"A name", "An author", {"x = 1, y = 1", "", "Rule: none", " #R 23/36 !"}};
  return {states, cells, pattern};
}

/// The cells in a rectangle of Golly's coordinates, with all eight planes.
Bitmap cells_at(Pattern pattern, Rect where) {
  pattern.cells.widen(kMaxPlanes);
  const Point position = pattern.position.value_or(Point{});
  return pattern.cells.read(rect_at(
      {pattern.box.x + where.x - position.x, pattern.box.y + where.y - position.y}, where.size()));
}

TEST(Writing, SpellsRleAsThePlainReferenceDoes) {
  Dice dice(1);
  for (int trial = 0; trial < 80; ++trial) {
    const Example example = random_example(dice, dice.one_of({2, 2, 3, 25, 256}));
    std::istringstream text(pattern_text(example.pattern));
    std::string runs;
    for (std::string line; std::getline(text, line);) {
      if (line.starts_with('#') || line.starts_with("x =")) continue;
      EXPECT_LE(line.size(), 70U);
      EXPECT_EQ(std::string("0123456789pqrstuvwxy").find(line.back()), std::string::npos) << line;
      runs += line;
    }
    ASSERT_EQ(runs, plain_runs(example.cells, example.states)) << trial;
  }
}

TEST(Writing, KeepsEverythingInEachTypeOfFile) {
  const Scratch scratch;
  Dice dice(2);
  for (const std::string name : {"a.rle", "a.RLE.GZ", "a.cells", "a.txt.gz", "a.mc", "a.mc.gz"}) {
    for (int trial = 0; trial < 20; ++trial) {
      SCOPED_TRACE(name + " " + std::to_string(trial));
      const bool plain = file_type_of(name).format == Format::Plaintext;
      const Pattern saved = random_example(dice, plain ? 2 : dice.one_of({2, 3, 256})).pattern;
      write_pattern(scratch / name, saved);
      const Pattern read = read_pattern(scratch / name);
      const Rect where = rect_at(*saved.position, saved.size());
      ASSERT_TRUE(cells_at(read, where) == cells_at(saved, where));
      EXPECT_EQ(read.cells.population(), saved.cells.population());
      EXPECT_EQ(read.rule, saved.rule);
      EXPECT_EQ(read.generation, saved.generation);
      EXPECT_EQ(read.description, saved.description);
      EXPECT_EQ(scratch.read(name).starts_with("\x1f\x8b"), file_type_of(name).gzip);
    }
  }
}

TEST(Writing, GivesTheTextThatGollyDocuments) {
  Pattern pattern =
      parse_pattern("#CXRLE Pos=1,3 Gen=7\n#N Glider\nx = 3, y = 3, rule = 23/3\nbo$2bo$3o!");
  EXPECT_EQ(pattern_text(pattern),
            "#CXRLE Pos=1,3 Gen=7\n#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
  EXPECT_EQ(pattern_text(pattern, Format::Macrocell),
            "[M2] (toruslife)\n#R B3/S23\n#G 7\n#N Glider\n$$..*$...*$.***$\n"
            "4 1 0 0 0\n5 2 0 0 0\n6 3 0 0 0\n7 4 0 0 0\n8 0 0 0 5\n");
  EXPECT_EQ(pattern_text(parse_pattern("bo$2bo$3o!"), Format::Plaintext), ".O.\n..O\nOOO\n");
}

TEST(Writing, StreamsALargeSoupAndSharesEqualMacrocellNodes) {
  Dice dice(3);
  const Bitmap soup = random_cells(dice.random, {1500, 700}, 2, 0.5);
  const std::string text = pattern_text(pattern_of(soup));
  EXPECT_GT(text.size(), 2 * kPieceBytes);
  EXPECT_TRUE(parse_pattern(text).to_bitmap() == soup);

  std::string rows = "#CXRLE Pos=0,1\nx = 0, y = 0\n";
  for (int row = 0; row < 1024; ++row) rows += "1024o$";
  const std::string tree = pattern_text(parse_pattern(rows), Format::Macrocell);
  EXPECT_LT(tree.size(), 200U);
  EXPECT_EQ(parse_pattern(tree).cells.population(), 1024U * 1024);
}

TEST(Writing, KeepsACommentsLineBreaksFromBecomingCells) {
  Pattern pattern = parse_pattern("o!");
  pattern.description = {"Two\nOOO", "", {"3o$\r3o$"}};
  for (const Format format : {Format::Rle, Format::Plaintext, Format::Macrocell}) {
    EXPECT_EQ(parse_pattern(pattern_text(pattern, format)).cells.population(), 1U);
  }
}

TEST(Writing, NeverCompressesPastTheRatioThatReadingAllows) {
  const std::string piece(1 << 20, '.');
  std::uint64_t packed = 0;
  gzip([&](std::string_view bytes) { packed += bytes.size(); },
       [&](const ByteSink& sink) {
         for (int count = 0; count < 16; ++count) sink(piece);
       });
  EXPECT_GT(packed * kMaxGzipRatio, 16 * piece.size());
}

TEST(Writing, RefusesWhatAFormatCannotHold) {
  EXPECT_THROW(check_format_holds(Format::Macrocell, parse_rule("W110").rule), InputError);
  EXPECT_THROW(pattern_text(parse_pattern("AB!"), Format::Plaintext), InputError);
  EXPECT_THROW(pattern_text(parse_pattern("o99999$99999bo!"), Format::Plaintext), InputError);
  EXPECT_THROW(check_format_holds(Format::Macrocell, parse_rule("B01/S1").rule), InputError);
  EXPECT_THROW(check_format_holds(Format::Macrocell, parse_rule("R2,C0,M1,S1..2,B3..4,NM").rule),
               InputError);
  for (const char* name : {"a", "a.gz", "a.lif", "a.rle.zip"}) {
    EXPECT_THROW(file_type_of(name), InputError) << name;
  }
}

}  // namespace
}  // namespace toruslife::testing_support
