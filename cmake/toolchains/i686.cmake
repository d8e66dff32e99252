# 32-bit x86, without SDL.
include(${CMAKE_CURRENT_LIST_DIR}/Prefix.cmake)
hairline_static_linux(i686 i686 qemu-i386)
