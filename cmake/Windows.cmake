# The toolchain file for building the Windows programs on Linux, with tools/windows/pixi.toml.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)

cmake_path(SET environments NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../tools/windows/.pixi/envs)
set(CMAKE_CXX_COMPILER ${environments}/compiler/bin/x86_64-w64-mingw32-g++)
set(CMAKE_RC_COMPILER ${environments}/compiler/bin/x86_64-w64-mingw32-windres)
set(CMAKE_RC_FLAGS_INIT --preprocessor=${environments}/compiler/bin/x86_64-w64-mingw32-cpp)
set(QUADRILLE_WINDOWS_LIBRARIES ${environments}/libraries/Library)
