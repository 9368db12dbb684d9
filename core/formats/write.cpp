#include "core/formats/write.hpp"

#include <fmt/core.h>
#include <strings.h>

#include "core/formats/atomic_file.hpp"
#include "core/formats/fields.hpp"
#include "core/formats/writers.hpp"
#include "core/rules/rule_text.hpp"

namespace toruslife {
namespace {

void write_format(const Pattern& pattern, Format format, const ByteSink& sink,
                  const Progress& progress) {
  if (pattern.rule) check_format_holds(format, pattern.rule->rule);
  switch (format) {
    case Format::Rle:
      return formats::write_rle(pattern, sink, progress);
    case Format::Plaintext:
      return formats::write_plaintext(pattern, sink, progress);
    case Format::Macrocell:
      return formats::write_macrocell(pattern, sink, progress);
  }
}

}  // namespace

namespace formats {

std::string spelling_of(const RuleSpec& spec) {
  if (!spec.size) return rule_text(spec.rule);
  return rule_text(spec.rule, spec.topology.value_or(Topology::Torus), *spec.size);
}

bool has_many_states(const Pattern& pattern) {
  return (pattern.rule && pattern.rule->rule.states > 2) || pattern.cells.highest_state() > 1;
}

std::string description_lines(const Description& description, const Tags& tags) {
  // Golly would read the rest of a much longer line as cells.
  constexpr std::size_t kLongestLine = 8000;
  std::string lines;
  const auto add = [&](std::string_view tag, std::string_view text) {
    do {
      const std::string_view part =
          text.substr(0, std::min(text.find_first_of("\r\n"), kLongestLine));
      lines += trim_end(fmt::format("{}{}", tag, part));
      lines += '\n';
      text.remove_prefix(part.size());
      if (text.starts_with('\r') || text.starts_with('\n')) text.remove_prefix(1);
      tag = tags.comment;
    } while (!text.empty());
  };
  if (!description.name.empty()) add(tags.name, description.name);
  if (!description.author.empty()) add(tags.author, description.author);
  for (const std::string& comment : description.comments) add(tags.comment, comment);
  return lines;
}

}  // namespace formats

bool has_extension(const std::filesystem::path& path, const char* extension) {
  return strcasecmp(path.extension().c_str(), extension) == 0;
}

FileType file_type_of(const std::filesystem::path& path) {
  if (path == "-") return {};
  const bool gzip = has_extension(path, ".gz");
  const std::filesystem::path name = gzip ? path.stem() : path;
  if (has_extension(name, ".rle")) return {Format::Rle, gzip};
  if (has_extension(name, ".mc")) return {Format::Macrocell, gzip};
  if (has_extension(name, ".cells") || has_extension(name, ".txt"))
    return {Format::Plaintext, gzip};
  throw InputError(fmt::format(
      "cannot tell which format to write from the name {}: end it in .rle, .cells, .txt or .mc, "
      "with .gz after that to compress it",
      path.string()));
}

void check_format_holds(Format format, const Rule& rule) {
  if (format == Format::Plaintext && rule.states > 2) {
    throw InputError(fmt::format(
        "plaintext holds only two states, and this rule has {}: save as .rle", rule.states));
  }
  const auto* block = std::get_if<BlockRule>(&rule.kind);
  if (format == Format::Macrocell && (block == nullptr || phase_tables(*block).size() > 1)) {
    throw InputError(
        "Golly reads no macrocell file with a Larger than Life rule, or with a B0 rule that "
        "alternates: save as .rle");
  }
  if (format == Format::Macrocell && rule.states == 2 && rule_text(rule).starts_with("MAP")) {
    throw InputError("Golly runs a MAP rule upside down in a macrocell file: save as .rle");
  }
}

std::string pattern_text(const Pattern& pattern, Format format, const Progress& progress) {
  std::string text;
  write_format(pattern, format, [&text](std::string_view bytes) { text += bytes; }, progress);
  return text;
}

void write_pattern(const std::filesystem::path& path, const Pattern& pattern,
                   const Progress& progress) {
  const FileType type = file_type_of(path);
  const auto produce = [&](const ByteSink& sink) {
    write_format(pattern, type.format, sink, progress);
  };
  write_atomically(path,
                   [&](const ByteSink& file) { type.gzip ? gzip(file, produce) : produce(file); });
}

}  // namespace toruslife
