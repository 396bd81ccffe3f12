# The native clients' driver, on a real loop and in a home folder of its own.

foreach(subject files nook profile progress sharing trials)
  escape_test(test_driver_${subject} SOURCES test_${subject}.c client.c saves.c
              LIBRARIES escape_driver)
  target_compile_definitions(test_driver_${subject} PRIVATE _GNU_SOURCE)
endforeach()
