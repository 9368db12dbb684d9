toruslife_add_tests(ui toruslife_ui)
