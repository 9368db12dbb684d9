// Every bar and panel, drawn by ImGui into lists that go nowhere.
#include "ui/chrome/chrome.hpp"

#include "core/rules/rule_text.hpp"
#include "tests/support/engine_test.hpp"
#include "tests/ui/harness.hpp"

#include <imgui_internal.h>

namespace toruslife::testing_support {
namespace {

class Chrome : public EngineTest {
 protected:
  Chrome() {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  }
  ~Chrome() override { ImGui::DestroyContext(); }

  static void set_scale(float scale) {
    apply_look(scale, 1);
    ImGui::GetIO().Fonts->Build();
  }

  /// A few frames, as ImGui needs to settle.
  static Layout draw(Harness& ui, ImVec2 window) {
    Layout layout;
    for (int frame = 0; frame < 3; ++frame) {
      ImGui::GetIO().DisplaySize = window;
      ImGui::NewFrame();
      layout = lay_out(window, ui.context);
      draw_chrome(ui.workspace, layout, 1);
      ImGui::Render();
    }
    return layout;
  }
};

TEST_P(Chrome, TilesAWindowOfAnySize) {
  Harness ui(engine(), {.size = {64, 64}, .soup = Soup{7}});
  set_scale(1.5);
  ui.context.help_shown = true;
  ui.context.messages.error("something failed");
  for (const ImVec2 window :
       {ImVec2{0, 0}, {1, 1}, {100, 900}, {900, 200}, {640, 480}, {3840, 2160}}) {
    for (int tab = 0; tab <= static_cast<int>(Tab::Status); ++tab) {
      ui.context.show_tab(Tab{tab});
      const Layout parts = draw(ui, window);
      float area = 0;
      for (const Box box : {parts.menus, parts.tools, parts.canvas, parts.sidebar, parts.tabs,
                            parts.playback, parts.status}) {
        ASSERT_GE(std::min(box.size.x, box.size.y), 0);
        area += box.size.x * box.size.y;
      }
      ASSERT_EQ(area, window.x * window.y);
    }
  }
}

TEST_P(Chrome, CutsNothingOffFrom720pTo4k) {
  for (const auto& [window, scale] :
       {std::pair{ImVec2{1280, 720}, 1.0F}, {{1920, 1080}, 1.5F}, {{3840, 2160}, 2.0F}}) {
    set_scale(scale);
    for (const char* rule : {"B3/S23", "345/2/4", "R5,C0,M1,S34..58,B34..45,NM"}) {
      Harness ui(engine(), {.rule = parse_rule(rule).rule, .size = {64, 64}, .soup = Soup{7}});
      for (int tab = 0; tab <= static_cast<int>(Tab::Status); ++tab) {
        ui.context.show_tab(Tab{tab});
        ui.context.editor.set_tool(tab % 2 == 0 ? Tool::Draw : Tool::Select);
        draw(ui, window);
        for (const ImGuiWindow* part : ImGui::GetCurrentContext()->Windows) {
          EXPECT_TRUE(!part->Active || part->ScrollMax.x <= 1)
              << part->Name << " at " << scale << " under " << rule << " by " << part->ScrollMax.x;
        }
      }
    }
  }
}

TEST_P(Chrome, TheRulePanelIsSimpleAgainForAPlainRule) {
  Harness ui(engine(), {.size = {64, 64}});
  set_scale(1);
  ui.context.show_tab(Tab::Rule);
  const auto height_for = [&ui](const char* rule) {
    ui.simulation.apply(Configure{.rule = parse_rule(rule).rule});
    ui.settle();
    draw(ui, {1280, 720});
    return ImGui::FindWindowByName("Rule")->ContentSize.y;
  };
  const float simple = height_for("B3/S23");
  EXPECT_GT(height_for("B2-a/S12"), simple);
  EXPECT_EQ(height_for("B3/S23"), simple);
}

TEST_P(Chrome, SaysWhatToDoWhileNothingIsAlive) {
  Harness ui(engine(), {.size = {64, 64}});
  set_scale(1);
  draw(ui, {1280, 720});
  const ImGuiWindow* hint = ImGui::FindWindowByName("empty");
  ASSERT_NE(hint, nullptr);
  ui.click({3, 3});
  draw(ui, {1280, 720});
  EXPECT_FALSE(hint->Active);
}

ON_EACH_ENGINE(Chrome);

}  // namespace
}  // namespace toruslife::testing_support
