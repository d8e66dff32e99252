# arm64 without SDL: NEON, and an unsigned char.
include(${CMAKE_CURRENT_LIST_DIR}/Prefix.cmake)
hairline_static_linux(arm64-core aarch64 qemu-aarch64)
