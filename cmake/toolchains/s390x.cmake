# Big-endian, without SDL.
include(${CMAKE_CURRENT_LIST_DIR}/Prefix.cmake)
hairline_static_linux(s390x s390x qemu-s390x)
