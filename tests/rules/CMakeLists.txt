toruslife_add_tests(rules)
