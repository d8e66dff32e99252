# WebAssembly with Debian's Emscripten. Tests run under Node.js.
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Prefix.cmake)
hairline_use_prefix(web)

# Otherwise cmocka.h defines a uintptr_t of its own.
set(CMAKE_C_FLAGS_INIT -D_UINTPTR_T_DEFINED)

# An optimised link runs JavaScript tools, which only Debian's own Node.js finds unaided.
set(CMAKE_C_LINKER_LAUNCHER env NODE_PATH=/usr/share/nodejs)

# The programs would otherwise try to fetch their .wasm by a path, which Node.js refuses.
set(CMAKE_CROSSCOMPILING_EMULATOR node --no-experimental-fetch)
