# Compiles for macOS arm64 with zig, to catch what would not build there. SDL's functions are left
# unresolved, so the programs are not for use: on a Mac, run cmake/run.sh play.
include(${CMAKE_CURRENT_LIST_DIR}/Prefix.cmake)
hairline_use_prefix(macos)

set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
set(CMAKE_C_COMPILER ${HAIRLINE_PREFIX}/bin/cc)
set(CMAKE_AR ${HAIRLINE_PREFIX}/bin/ar)
set(CMAKE_RANLIB ${HAIRLINE_PREFIX}/bin/ranlib)
# CMake insists on this tool, though only installing uses it.
set(CMAKE_INSTALL_NAME_TOOL false CACHE FILEPATH "")
