#include "ui/panel.hpp"

namespace toruslife {

// Each is defined in its own file under ui/panels/.
std::unique_ptr<Panel> make_census_panel(Context& context);
std::unique_ptr<Panel> make_colours_panel(Context& context);
std::unique_ptr<Panel> make_file_panel(Context& context);
std::unique_ptr<Panel> make_find_panel(Context& context);
std::unique_ptr<Panel> make_grid_panel(Context& context);
std::unique_ptr<Panel> make_library_panel(Context& context);
std::unique_ptr<Panel> make_population_panel(Context& context);
std::unique_ptr<Panel> make_rule_panel(Context& context);
std::unique_ptr<Panel> make_seeding_panel(Context& context);
std::unique_ptr<Panel> make_settling_panel(Context& context);
std::unique_ptr<Panel> make_status_panel(Context& context);

std::vector<PlacedPanel> make_panels(Context& context) {
  std::vector<PlacedPanel> panels;

  panels.push_back({Tab::World, "Pattern", make_file_panel(context)});
  panels.push_back({Tab::World, "Seeding", make_seeding_panel(context)});
  panels.push_back({Tab::World, "Grid", make_grid_panel(context)});

  panels.push_back({Tab::Rule, "Rule", make_rule_panel(context)});
  panels.push_back({Tab::Library, "Pattern library", make_library_panel(context)});

  panels.push_back({Tab::Find, "Find", make_find_panel(context)});
  panels.push_back({Tab::Find, "Census", make_census_panel(context)});
  panels.push_back({Tab::Plot, "Population", make_population_panel(context)});
  panels.push_back({Tab::Plot, "Settling", make_settling_panel(context)});

  panels.push_back({Tab::Colours, "Colours", make_colours_panel(context)});

  panels.push_back({Tab::Status, "Status", make_status_panel(context)});
  return panels;
}

}  // namespace toruslife
