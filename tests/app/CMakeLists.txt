escape_test(test_app SOURCES test_app.c LIBRARIES escape_app)
