message(FATAL_ERROR "The tests need cmocka: install libcmocka-dev (apt), libcmocka-devel (dnf) or "
                    "cmocka (pacman, Homebrew) and configure again, or run cmake/run.sh test.")
