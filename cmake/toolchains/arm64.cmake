# Linux arm64 against Debian's own SDL packages. Programs run under qemu.
include(${CMAKE_CURRENT_LIST_DIR}/Prefix.cmake)
hairline_use_prefix(arm64)

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_SYSROOT ${HAIRLINE_PREFIX})
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L ${HAIRLINE_PREFIX})
