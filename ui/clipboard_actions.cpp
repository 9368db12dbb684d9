// Cut, copy and paste, as RLE through the desktop's clipboard. Writing and reading it are jobs,
// since a selection can be large.
#include <fmt/core.h>

#include <utility>

#include "core/formats/read.hpp"
#include "core/formats/write.hpp"
#include "ui/icons.hpp"
#include "ui/standard_actions.hpp"

namespace toruslife {
namespace {

// X11 takes a clipboard in one request, and ends the program over one of 16 MiB or more.
constexpr std::size_t kMostClipboardBytes = 16'000'000;

/// The last copy. If its RLE is too long for the desktop, the pattern stays here, and the desktop's
/// clipboard holds only a sentence that stands for it.
struct Copied {
  std::string text;
  std::optional<Clip> kept;
};

Copied copy_of(Pattern pattern, const Progress& progress) {
  if (pattern.cells.population() < kMostClipboardBytes) {
    std::string text = pattern_text(pattern, Format::Rle, progress);
    if (text.size() <= kMostClipboardBytes) return {std::move(text)};
  }
  std::string stand_in =
      fmt::format("A pattern of {} x {} cells, which stays in toruslife (copy {}).",
                  pattern.size().width, pattern.size().height, fresh_seed());
  return {std::move(stand_in), Clip(std::make_shared<const Pattern>(std::move(pattern)))};
}

void copy(Context& context, const std::shared_ptr<Copied>& last) {
  const auto copied = std::make_shared<Copied>();
  const auto write = [copied, region = *context.editor.selection()](const World& world,
                                                                    const Progress& progress) {
    *copied = copy_of(world.to_pattern(region, progress), progress);
  };
  const auto publish = [&context, copied, last] {
    context.desktop.set_clipboard(copied->text);
    *last = copied->kept ? std::move(*copied) : Copied{};
    if (last->kept) {
      context.messages.info("That is too large for other programs, but you can paste it here.");
    }
  };
  context.simulation.run_job({"Copying", write, publish});
}

void cut(Context& context, const std::shared_ptr<Copied>& last) {
  copy(context, last);
  // At once, so that a running world loses the very cells that were copied.
  context.simulation.apply(Clear{context.editor.selection()});
}

void float_clipboard(Context& context, const Copied& last) {
  const auto text = std::make_shared<const std::string>(context.desktop.clipboard());
  if (last.kept && *text == last.text) return context.editor.start_paste(*last.kept);

  const auto clip = std::make_shared<std::optional<Clip>>();
  const auto read = [=](const World& /*world*/, const Progress& progress) {
    clip->emplace(std::make_shared<const Pattern>(parse_clipboard(*text, progress)));
    const Size size = (*clip)->pattern->size();
    if (size.width == 0 || size.height == 0) throw InputError("the clipboard's pattern is empty");
  };
  const auto start = [&context, clip] {
    for (const std::string& notice : (*clip)->pattern->notices) context.messages.warn(notice);
    context.editor.start_paste(**clip);
  };
  context.simulation.run_job({"Reading the clipboard", read, start});
}

void paste(Context& context, const std::shared_ptr<Copied>& last) {
  // Behind any copy that is still under way.
  context.simulation.run_job({"Pasting", [](const World&, const Progress&) {},
                              [&context, last] { float_clipboard(context, *last); }});
}

}  // namespace

void add_clipboard_actions(Context& context) {
  Actions& actions = context.actions;
  const auto last = std::make_shared<Copied>();
  const auto selected = [&context] { return context.editor.selection().has_value(); };
  actions.add({"edit.cut",
               Group::Clipboard,
               "Cut",
               icon::kCut,
               {"Ctrl+X"},
               "Copies the selection and empties it.",
               [&context, last] { cut(context, last); },
               selected});
  actions.add({"edit.copy",
               Group::Clipboard,
               "Copy",
               icon::kCopy,
               {"Ctrl+C"},
               "Puts the selection on the clipboard as RLE, which Golly and forums take.",
               [&context, last] { copy(context, last); },
               selected});
  actions.add({"edit.paste",
               Group::Clipboard,
               "Paste",
               icon::kPaste,
               {"Ctrl+V"},
               "The clipboard's pattern follows the pointer until you click.",
               [&context, last] { paste(context, last); }});
  actions.add({"edit.paste_mode",
               Group::Clipboard,
               "Next paste mode",
               "",
               {"M", "Shift+M"},
               "Or, Xor, And or Copy.",
               [&blend = context.preferences.blend] {
                 blend = blend == Blend::And ? Blend::Copy : Blend{std::to_underlying(blend) + 1};
               },
               [&context] { return context.editor.pasting() != nullptr; }});
}

}  // namespace toruslife
