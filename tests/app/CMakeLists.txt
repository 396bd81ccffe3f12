escape_test(test_app SOURCES test_app.c LIBRARIES escape_app)
escape_test(test_pages SOURCES test_pages.c LIBRARIES escape_app)
escape_test(test_passing SOURCES test_passing.c LIBRARIES escape_app)
escape_test(test_plans SOURCES test_plans.c LIBRARIES escape_app)
