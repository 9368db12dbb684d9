// Each format as its document gives it, and as people really save and paste it.
#include "core/formats/read.hpp"

#include <gtest/gtest.h>
#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>

#include "core/formats/byte_stream.hpp"
#include "core/formats/limits.hpp"
#include "tests/support/scratch.hpp"

namespace toruslife::testing_support {
namespace {

using Lines = std::vector<std::string>;
using namespace std::string_literals;

const std::string kGlider = "010/001/111";
const std::string kGliderRle = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

/// The live cells' rectangle, as rows of states in digits.
std::string shape_of(const Pattern& pattern) {
  const Bitmap cells = pattern.cells.read(pattern.cells.bounds().value_or(Rect{}));
  std::string shape;
  for (std::int64_t y = 0; y < cells.size().height; ++y) {
    if (y > 0) shape += '/';
    for (std::int64_t x = 0; x < cells.size().width; ++x) shape += std::to_string(cells.get(x, y));
  }
  return shape;
}

std::string refusal_of(std::string_view bytes) {
  try {
    return "it was read as " + shape_of(parse_pattern(bytes));
  } catch (const InputError& error) {
    return error.what();
  }
}

void expect_refusals(std::initializer_list<std::pair<std::string, std::string>> cases) {
  for (const auto& [bytes, cause] : cases) {
    const std::string refusal = refusal_of(bytes);
    EXPECT_TRUE(refusal.contains(cause)) << bytes.substr(0, 80) << "\n" << refusal;
  }
}

/// By zlib itself, at its highest level.
std::string gzipped(std::string_view text) {
  z_stream stream{};
  deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
  std::string bytes(deflateBound(&stream, text.size()), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(text.data());
  stream.avail_in = text.size();
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = bytes.size();
  deflate(&stream, Z_FINISH);
  bytes.resize(stream.total_out);
  deflateEnd(&stream);
  return bytes;
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

const Lines kGliders{
    kGliderRle,
    "bo$2bo$3o!",
    "bo$2bo$3o",
    "x = 3, y = 3, rule = B3/S23 bo$2b o$3o!",
    "x = 3, y = 3 bo$2bo$3o!",
    ".A$2.A$3A!",
    "x=3,y=3\nbo$2bo$3o",
    "X = 1, Y = 1, RULE = Life\nbo$\n2\nbo$3\no!",
    "x = 9, y = 9, h = 1, v = 2, rule = 23/3,\n2$3bo$4bo$2b3o!",
    "x = 3, y = 3\nbx$2by$3o!",
    "x = 3, y = 3\nbo$\n#C between\n2bo$3o! 2o$2o!",
    "x = 3, y = 3, rule = LifeHistory\nBAD$2FC$EAC!",
    "x\u00a0=\u00a03,\u00a0y = 3\n\u00a0bo$2bo$\u200b3o!\x1a",
    "Look what I found!\n\nCode: Select all\n" + kGliderRle,
    "!Name: Glider\n.O\n..O\nOOO\n",
    ".*.\n..*\n***",
    "\t.o\n\t..o\n\tooo",
    ". O .\n. . O\nO O O",
    " O\n  O\nOOO",
    "!dblife\n.O\n2.O\n3O",
    ".O\n!between\n..O ! beside\nOOO",
    "#Life 1.05\n#N\n#P -1 -1\n.*\n..*\n#P -1 1\n***\n",
    "####\n#\n.O\n..O # beside\nOOO",
    " O\n  O ! No dots.\nOOO",
    "#P 0 0\n.*\n..*\n***\n",
    "#P 0 2\nOOO\n#P1 0\nO\n.O\n",
    "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n+1\t1\n0 1\n",
    "0 -1\n1 0\n-1 1\n0 1\n1 1",
    "[M2] (golly 2.0)\n#R B3/S23\n$$..*$...*$.***$$$$\n4 0 0 0 1\n",
    "[M2]\n1 0 1 0 0\n1 0 0 1 0\n1 1 1 0 0\n1 1 0 0 0\n2 1 2 3 4\n",
    "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L .A$2.\n#L A$3A\n",
};

TEST(Reading, FindsTheSameGliderInEveryForm) {
  for (const std::string& text : kGliders)
    EXPECT_EQ(shape_of(parse_pattern(text)), kGlider) << text;
}

TEST(Reading, SeesThroughLineEndsEncodingsFencesAndGzip) {
  for (const std::string& text : kGliders) {
    const auto with_ends = [&text](std::string_view end) {
      std::string changed;
      for (const char c : text) changed += c == '\n' ? end : std::string_view(&c, 1);
      return changed;
    };
    const std::size_t half = text.size() / 2;
    for (const std::string& variant :
         {with_ends("\r\n"), with_ends("\r"), with_ends("  \n"), "\xef\xbb\xbf" + text,
          "\n \n" + text + "\n\n", "```\n" + text + "\n```\n", "[code]\n" + text + "\n[/code]",
          gzipped(text), gzipped(text.substr(0, half)) + gzipped(text.substr(half))}) {
      EXPECT_EQ(refusal_of(variant), "it was read as " + kGlider) << variant;
    }
  }
  std::string little = "\xff\xfe";
  std::string big = "\xfe\xff";
  for (const char c : kGliderRle) {
    little += {c, '\0'};
    big += {'\0', c};
  }
  EXPECT_EQ(shape_of(parse_pattern(little)), kGlider);
  EXPECT_EQ(shape_of(parse_pattern(big)), kGlider);
}

TEST(Reading, JoinsWhatIsSplitBetweenPiecesOfTheStream) {
  const std::string header = "x = 0, y = 0, rule = /2/99\r\n$";
  const std::string cells = "12pA\r\n\u00a0$B!\r\nlast\r\n";
  for (std::size_t before = 0; before < cells.size(); ++before) {
    std::string padded = header;
    padded.resize(kPieceBytes - before, ' ');
    const Pattern pattern = parse_pattern(padded + cells);
    EXPECT_EQ(shape_of(pattern), repeated("25", 12) + "/2" + repeated("0", 11)) << before;
    EXPECT_EQ(pattern.description.comments, Lines{"last"});
  }
}

TEST(Reading, KeepsTheNameTheAuthorAndTheComments) {
  const Description expected{"Glider", "Ren\xe9", {"One", "", "  %s two"}};
  for (const char* text : {"#N Glider\n#O Ren\xe9\n#C One\n#C\n#C   %s two\nx = 1, y = 1\no!",
                           "!Name: Glider\n!Author: Ren\xe9\n!One\n!\n!   %s two\nO",
                           "#Life 1.05\n#N Glider\n#O Ren\xe9\n#D One\n#D\n#D   %s two\n*",
                           "[M2]\n#N Glider\n#O Ren\xe9\n#C One\n#C\n#C   %s two\n*$",
                           "#MCell 4.20\n#N Glider\n#O Ren\xe9\n#D One\n#D\n#D   %s two\n#L A"}) {
    EXPECT_EQ(parse_pattern(text).description, expected) << text;
  }
  EXPECT_EQ(parse_pattern("o! Found\nin 1969").description.comments, (Lines{"Found", "in 1969"}));
}

TEST(Reading, PlacesCellsAsGollyDoes) {
  const Pattern rle = parse_pattern("#CXRLE Pos=-7,12 Gen=3480106827776\nx = 5, y = 4\n$bo!");
  EXPECT_EQ(rle.position, (Point{-7, 12}));
  EXPECT_EQ(rle.generation, 3480106827776U);
  EXPECT_EQ(rle.size(), (Size{5, 4}));
  EXPECT_EQ(rle.occupied(), (Rect{1, 1, 1, 1}));

  const Pattern late = parse_pattern("#C First\n#CXRLE Pos=1,1 Gen=5\nx = 1, y = 1\no!");
  EXPECT_EQ(late.position, std::nullopt);
  EXPECT_EQ(late.notices.size(), 1U);

  EXPECT_EQ(parse_pattern("#Life 1.06\n-200 5\n3 -4").position, (Point{-200, -4}));
  const Pattern macrocell = parse_pattern("[M2]\n#G 77\n*$\n4 0 0 0 1\n");
  EXPECT_EQ(macrocell.position, (Point{0, 1}));
  EXPECT_EQ(macrocell.generation, 77U);
  EXPECT_EQ(parse_pattern("[M2]\n#G77\n*$").generation, 77U);

  const Pattern mcell = parse_pattern("#MCell 4.20\n#RULE 23/36\n#BOARD 10x8\n#WRAP 0\n#L 3A");
  EXPECT_EQ(mcell.rule, parse_rule("B36/S23:P10,8"));
  EXPECT_EQ(mcell.position, (Point{-1, 0}));
}

TEST(Reading, TakesTheRuleFromEachPlaceThatHoldsOne) {
  for (const char* text :
       {"#r 23/36\nx = 1, y = 1\no!", "#r 23/3\nx = 1, y = 1, rule = B36/S23\no!",
        "#Life 1.05\n#R 23/36\n*", "[M2]\n#R B36/S23\n*$", "!Rule: HighLife\nO",
        "#r23/36\nx = 1, y = 1\no!", "x = 1, y = 1, h = 1 rule = B36/S23\no!", "#R 23/36\nO",
        "#Life 1.05\n#R23/36\n*", "[M2]\n#RHighLife\n*$",
        "#MCell 4.20\n#GAME Rules table\n#GOLLY B36/S23\n#RULE 1,0\n#L A"}) {
    EXPECT_EQ(parse_pattern(text).rule, parse_rule("B36/S23")) << text;
  }
  EXPECT_EQ(parse_pattern("#R -3 4\nx = 1, y = 1\no!").rule, std::nullopt);
}

TEST(Reading, KnowsAllTheStates) {
  EXPECT_EQ(shape_of(parse_pattern("x = 0, y = 0, rule = /2/256\nX$pA$yO!")), "24/25/255");
  EXPECT_EQ(shape_of(parse_pattern("#MCell 4.20\n#RULE /2/256\n#L X$aA$jO")), "24/25/255");
  EXPECT_EQ(shape_of(parse_pattern("#MCell 4.20\n#RULE /2/3\n#L ABC")), "121");
  EXPECT_EQ(shape_of(parse_pattern("[M2]\n#R /2/256\n1 255 0 2 1")), "2550/21");
}

TEST(Reading, SaysThatLifeHistorysMarkingsWereDropped) {
  const Pattern pattern = parse_pattern("x = 6, y = 1, rule = LifeHistory\nABCDEF!");
  EXPECT_EQ(shape_of(pattern), "10101");
  ASSERT_EQ(pattern.notices.size(), 1U);
  EXPECT_TRUE(pattern.notices[0].contains("markings"));
}

TEST(Reading, SaysThatFurtherPatternsOrFramesWereLeftOut) {
  for (const std::string& text : {kGliderRle + "x = 1, y = 1\no!\nx = 2, y = 1\n2o!",
                                  "[M2]\n#FRAMES 2 0 1^0\n*$\n#FRAME 0 1\n.*$..*$***$\n"s}) {
    const Pattern pattern = parse_pattern(text);
    EXPECT_EQ(shape_of(pattern), kGlider);
    EXPECT_EQ(pattern.notices.size(), 1U) << text;
  }
}

TEST(Reading, NamesTheCauseAndTheLineOfAFault) {
  const std::string packed = gzipped(kGliderRle);
  std::string damaged = packed;
  damaged[damaged.size() - 6] ^= 1;
  expect_refusals({
      {"", "empty"},
      {"#C Only words\n", "no pattern"},
      {"Dear all,\nhello", "line 1: \"Dear all,\" is not a pattern"},
      {"\x89PNG\r\n\x1a\n\0\0"s, "binary"},
      {"PK\x03\x04", "zip archive"},
      {packed.substr(0, packed.size() - 9), "truncated"},
      {damaged, "corrupt"},
      {"#C\r\nx = 3, y = 3\r\nbo$\r\n2b?o$3o!", "line 4: \"?\""},
      {"x = 3, y = -3\no!", "line 1: the header"},
      {"x = 3, y = 3\nbo$2b", "cut short"},
      {"x = 3, y = 3\nbo$2bo$3", "cut short"},
      {"x = 1, y = 1, rule = WireWorld\nA!", "WireWorld"},
      {"x = 3, y = 1, rule = /2/3\nABC!", "state 3"},
      {"x = 3, y = 1\nyP!", "state 256"},
      {"#CXRLE Gen=-1\nx = 1, y = 1\no!", "generation"},
      {"#CXRLE Pos=1\nx = 1, y = 1\no!", "Pos"},
      {".O\n.Q\n", "line 2: \"Q\""},
      {"...\n.#.\n..#\n###\n", "line 2: \"#\""},
      {"#..\n...\n", "line 1: \"#\""},
      {"...\n.0.\n..0\n", "line 2: digits are not cells"},
      {"!Glider\n010\n001\n111\n", "line 2: digits are not cells"},
      {"...\n111\n", "line 2: digits are not cells"},
      {"xox\nxxo\nooo\n", "only X and O"},
      {"x = 1, y = 1, rules = B36/S23\no!", "the header"},
      {"x = 1, y = 1, r = 23/36, h = 1\no!", "the header"},
      {"#Life 1.06\n1 2 3\n", "line 2"},
      {"#Life 1.05\n*\n#R 23/36\n", "before the cells"},
      {"[M2]\n*$\n4 1 0 0 2\n", "does not come before it"},
      {"[M2]\n*$\n5 1 0 0 0\n", "has level 3"},
      {"[M2]\n*********$\n", "8 x 8"},
      {"[M2]\n*$\n4 1 0 0 0\n.*$\n", "cut short"},
      {"[M2]\n*$\n4 1 0 0 0\n4 0 1 0 0\n", "cut short"},
      {"#MCell 4.20\n#GAME Vote for life\n#RULE 46789\n#L A", "Vote for life"},
      {"#MCell 4.20\n#BOARD 5\n#L A", "#BOARD"},
  });
}

TEST(Reading, RefusesWhatIsPastTheLimits) {
  std::string full = "[M2]\n" + repeated("********$", 8) + "\n";
  for (int node = 1; node <= 57; ++node) {
    full += std::to_string(node + 3) + repeated(" " + std::to_string(node), 4) + "\n";
  }
  expect_refusals({
      {"18446744073709551619o!", "run count"},
      {"x = 2000000, y = 2000000\no!", "too large"},
      {"x = 1, y = 1\no2000000$2000000bo!", "too large"},
      {"1000000000b1000000000b$o!", "too large"},
      {"1000000000$1000000000$o!", "too large"},
      {"#Life 1.06\n-2000000000 0\n2000000000 0", "too large"},
      {"#Life 1.06\n99999999999999999999 0", "too large"},
      {full, "too large"},
      {"#CXRLE Gen=1000000000000000001\no!", "limit of 10^18"},
      {"[M2]\n63 0 0 0 0\n", "depth"},
      {"#C " + std::string(kMaxLineBytes, 'a') + "\no!", "longer than the limit"},
      {repeated("#C\n", kMaxCommentBytes + 1) + "o!", "comments"},
      {repeated(gzipped("o$" + std::string(1 << 20, ' ')), 300), "expands past the limit"},
  });
}

TEST(Reading, SpendsNoMemoryOnEmptySpace) {
  const Pattern pattern = parse_pattern("o999999$999999bo!");
  EXPECT_EQ(pattern.size(), (Size{1'000'000, 1'000'000}));
  EXPECT_EQ(pattern.cells.tiles().size(), 2U);
}

TEST(Reading, ReportsProgressAndCanBeCancelled) {
  const std::string text = repeated("2ob3o$\n", 200'000);
  std::vector<double> shares;
  EXPECT_EQ(parse_pattern(text, [&](double share) { shares.push_back(share); }).cells.population(),
            1'000'000U);
  EXPECT_TRUE(std::ranges::is_sorted(shares));
  EXPECT_EQ(shares.front(), 0);
  EXPECT_EQ(shares.back(), 1);
  const auto cancel = [](double share) {
    if (share > 0.5) throw Cancelled();
  };
  EXPECT_THROW(parse_pattern(text, cancel), Cancelled);
}

TEST(Reading, GoesByAFilesContentAndNamesItInErrors) {
  const Scratch scratch;
  scratch.write("glider.cells", gzipped(kGliderRle));
  const Pattern pattern = read_pattern(scratch / "glider.cells");
  EXPECT_EQ(shape_of(pattern), kGlider);
  EXPECT_EQ(pattern.description.file_name, "glider.cells");
  for (const auto& path : {scratch / "absent.rle", scratch.folder()}) {
    try {
      read_pattern(path);
      ADD_FAILURE() << path;
    } catch (const InputError& error) {
      EXPECT_TRUE(std::string(error.what()).starts_with(path.string() + ": cannot"))
          << error.what();
    }
  }
}

}  // namespace
}  // namespace toruslife::testing_support
