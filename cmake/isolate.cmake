# Keeps the settings of a parent project, or of CFLAGS and CUDAFLAGS, from changing the arithmetic.
# src/runtime/compiler_check.c stops the build if one gets through.

# roundblas_clean_flags(C|CUDA|SHARED_LINKER|EXE_LINKER) takes the unsafe flags out of CMAKE_<kind>_FLAGS. The other
# flags stay, since a toolchain may need them.
function(roundblas_clean_flags kind)
    set(unsafe fast-math unsafe-math-optimizations associative-math reciprocal-math finite-math-only no-signed-zeros
        single-precision-constant allow-store-data-races fp-model= denormal-fp-math= lto whole-program)
    list(JOIN unsafe "|" unsafe)
    foreach(config IN LISTS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES ITEMS "")
        string(JOIN _ variable CMAKE ${kind} FLAGS ${config})
        string(TOUPPER ${variable} variable)
        # The host compiler's flags are replaced, not removed, since one may be the argument of nvcc's -Xcompiler.
        string(REGEX REPLACE "([ ,=])-(f(${unsafe})|mfpmath=|mpc32|mpc64|mdaz-ftz)[^ ,]*" "\\1-fno-fast-math" flags
               " ${${variable}}")
        string(REGEX REPLACE "([ ,=])-Ofast" "\\1-O3" flags "${flags}")
        string(REGEX REPLACE " --?(use_fast_math|dlto|dlink-time-opt|(ftz|fmad|prec-div|prec-sqrt)[ =]+[a-z]+)" "" flags
               "${flags}")
        if(NOT PROJECT_IS_TOP_LEVEL AND kind MATCHES "^(C|CUDA)$")
            # A parent project wants a fast BLAS even in its debug build, and its warnings must not stop our code.
            if(config)
                set(flags "-O3 -DNDEBUG")
            elseif(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
                string(APPEND flags " -O3 -DNDEBUG")
            endif()
            if(kind STREQUAL "C")
                string(REGEX REPLACE " -(W[a-z][a-z]|pedantic)[^ ]*" "" flags "${flags}")
            endif()
        endif()
        string(STRIP "${flags}" flags)
        set(${variable} "${flags}" PARENT_SCOPE)
    endforeach()
endfunction()

foreach(kind C SHARED_LINKER EXE_LINKER)
    roundblas_clean_flags(${kind})
endforeach()

# Each of these settings would let the compiler see across files, and move arithmetic across a change of mode.
set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_CUDA_SEPARABLE_COMPILATION OFF)
foreach(config IN LISTS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
    string(TOUPPER ${config} config)
    set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_${config} OFF)
    set(CMAKE_${config}_POSTFIX "") # the drop-ins must keep their names
endforeach()

if(NOT PROJECT_IS_TOP_LEVEL)
    foreach(inherited COMPILE_OPTIONS COMPILE_DEFINITIONS INCLUDE_DIRECTORIES LINK_OPTIONS LINK_LIBRARIES)
        set_property(DIRECTORY PROPERTY ${inherited})
    endforeach()
    # What add_definitions passed down can only be removed by name.
    remove_definitions(-Ofast -ffast-math -funsafe-math-optimizations -fsingle-precision-constant -flto -Werror
                       --use_fast_math -use_fast_math)
    set(CMAKE_C_EXTENSIONS ON)
    if(NOT ROUNDBLAS_INSTALL)
        set_property(DIRECTORY PROPERTY EXCLUDE_FROM_ALL ON) # only what the parent links is built
    endif()
endif()
