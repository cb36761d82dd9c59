# libroundblas. Each kernel body is compiled once for each type and variant.
file(GLOB sources CONFIGURE_DEPENDS runtime/*.c runtime/tiles/*.c arith/*.c cpu/*.c create/*.c once/*.c blas/*.c
     blas/tiles/*.c formats/*.c interval/*.c interval/large/*.c blas/typed/*.c formats/typed/*.c interval/typed/*.c
     convolution/*.c convolution/typed/*.c sparse/*.c sparse/typed/*.c)
add_library(roundblas SHARED ${sources})
target_link_libraries(roundblas PRIVATE OpenMP::OpenMP_C Threads::Threads ${CMAKE_DL_LIBS} m)
# Calls within the library go straight to its own functions, even those that it exports.
target_compile_options(roundblas PRIVATE -fno-semantic-interposition)
target_link_options(roundblas PRIVATE LINKER:-Bsymbolic-functions)

# The file readers link the text conversions too, so that they need not load the library.
add_library(text_conversions OBJECT text/natural.c text/print.c text/read.c)
target_sources(roundblas PRIVATE text/literal.c text/routines.c $<TARGET_OBJECTS:text_conversions>)

set(type_s RBL_TYPE=s RBL_BINARY64=0 RBL_COMPLEX=0)
set(type_d RBL_TYPE=d RBL_BINARY64=1 RBL_COMPLEX=0)
set(type_c RBL_TYPE=c RBL_BINARY64=0 RBL_COMPLEX=1)
set(type_z RBL_TYPE=z RBL_BINARY64=1 RBL_COMPLEX=1)

function(roundblas_variant variant)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;DEFINITIONS;OPTIONS")
    foreach(type s d c z)
        set(target kernels_${variant}_${type})
        add_library(${target} OBJECT ${arg_SOURCES})
        target_compile_definitions(${target} PRIVATE ${type_${type}} ${arg_DEFINITIONS})
        target_compile_options(${target} PRIVATE ${arg_OPTIONS})
        target_sources(roundblas PRIVATE $<TARGET_OBJECTS:${target}>)
    endforeach()
endfunction()

# Kernels that serve every type, compiled once for an instruction set.
function(roundblas_untyped_variant name isa)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES;DEFINITIONS;OPTIONS")
    add_library(${name}_${isa} OBJECT ${arg_SOURCES})
    target_compile_definitions(${name}_${isa} PRIVATE ${arg_DEFINITIONS} RBL_VARIANT=${isa} RBL_ISA_${isa})
    target_compile_options(${name}_${isa} PRIVATE ${arg_OPTIONS} ${flags_${isa}})
    target_sources(roundblas PRIVATE $<TARGET_OBJECTS:${name}_${isa}>)
endfunction()

set(isas generic)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    list(APPEND isas avx2 avx512)
    # Generic tuning clears a small struct with a string instruction, which takes as long as a short call.
    set(short_call_flags -mtune=skylake)
    target_compile_options(roundblas PRIVATE ${short_call_flags})
    set(flags_avx2 -mavx2 -mfma -mtune=skylake)
    set(flags_avx512 ${flags_avx2} -mavx512f -mavx512vl -mavx512dq)
    set(flags_vnni ${flags_avx512} -mavx512bw -mavx512vnni)
    set(flags_amx ${flags_vnni} -mamx-tile -mamx-int8)
    set(byte_isas avx2 avx512 vnni amx)
    target_sources(roundblas PRIVATE cpu/bytes/amx_permission.c)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
    list(APPEND isas neon)
endif()
file(GLOB cpu_kernels CONFIGURE_DEPENDS cpu/kernels/*.c)
foreach(isa IN LISTS isas)
    roundblas_variant(${isa} SOURCES ${cpu_kernels} DEFINITIONS RBL_VARIANT=${isa} RBL_ISA_${isa}
                      OPTIONS -fno-math-errno ${flags_${isa}})
endforeach()

# Exact products of bytes. Only these have variants for the int8 units.
foreach(isa generic ${byte_isas})
    roundblas_untyped_variant(bytes ${isa} SOURCES cpu/bytes/product.c)
endforeach()
if(TARGET bytes_avx512)
    target_compile_options(bytes_avx512 PRIVATE -mavx512bw)
endif()

# Once-rounded routines take the type and mode at run time, and compute to nearest. Except in matrix products, AVX-512
# shares the AVX2 code, and NEON the generic code, which the compiler vectorises for it.
set(once_isas ${isas})
list(REMOVE_ITEM once_isas avx512 neon)
file(GLOB once_kernels CONFIGURE_DEPENDS cpu/once/*.c)
set_property(SOURCE cpu/once/product.c PROPERTY COMPILE_DEFINITIONS ${type_z}) # for vectors of doubles
foreach(isa IN LISTS isas)
    set(once_sources cpu/once/product.c)
    if(isa IN_LIST once_isas)
        set(once_sources ${once_kernels})
    endif()
    roundblas_untyped_variant(once ${isa} SOURCES ${once_sources}
                              OPTIONS -fno-rounding-math -fno-math-errno -fno-trapping-math -fopenmp-simd)
endforeach()
if(TARGET once_avx512)
    target_compile_options(once_avx512 PRIVATE -mprefer-vector-width=512)
endif()

# Interval kernels only round up. Here too AVX-512 shares the AVX2 code.
foreach(isa IN LISTS once_isas)
    roundblas_variant(interval_${isa} SOURCES cpu/interval/entrywise.c cpu/interval/end_product.c
                                              cpu/interval/end_convolution.c cpu/interval/large_product.c
                                              cpu/interval/survey.c cpu/interval/sign_split.c
                      DEFINITIONS RBL_VARIANT=${isa} RBL_ISA_${isa}
                      OPTIONS -fno-math-errno ${flags_${isa}})
endforeach()

# Traps are off during a call. Telling the compiler so lets it vectorise loops that choose between numbers.
set_property(SOURCE cpu/interval/survey.c PROPERTY COMPILE_OPTIONS -fno-trapping-math)

# Sparse kernels wait for memory, so AVX-512 shares the AVX2 code. Those that round once are compiled as d and z alone.
foreach(isa IN LISTS once_isas)
    roundblas_variant(sparse_${isa} SOURCES cpu/sparse/points.c cpu/sparse/intervals.c DEFINITIONS RBL_VARIANT=${isa}
                      OPTIONS -fno-math-errno ${flags_${isa}})
    target_sources(kernels_sparse_${isa}_d PRIVATE cpu/sparse/once.c)
    target_sources(kernels_sparse_${isa}_z PRIVATE cpu/sparse/once.c)
endforeach()

# The elementary functions and the Fourier transform are compiled as the type z alone, and serve every type.
foreach(isa IN LISTS isas)
    roundblas_untyped_variant(functions ${isa} DEFINITIONS ${type_z} OPTIONS -fno-math-errno
                              SOURCES cpu/interval/functions.c cpu/interval/hot_functions.c cpu/interval/fourier.c
                                      cpu/interval/fourier_passes.c)
endforeach()

# Arithmetic in a format computes in doubles, so it too is compiled once and serves every type.
foreach(isa IN LISTS isas)
    roundblas_untyped_variant(formats ${isa} DEFINITIONS ${type_z} OPTIONS -fno-math-errno
                              SOURCES cpu/formats/kernels.c cpu/formats/tiles.c cpu/formats/tensor_core.c)
endforeach()

if(NOT ROUNDBLAS_HAS_CUDA)
    target_sources(roundblas PRIVATE cuda/absent.c)
    set_property(SOURCE cuda/absent.c PROPERTY COMPILE_DEFINITIONS "REASON=\"${ROUNDBLAS_WHY_NO_CUDA}\"")
    return()
endif()

target_sources(roundblas PRIVATE cuda/backend.c cuda/pools.c cuda/capture.c)
target_link_libraries(roundblas PRIVATE CUDA::cudart_static)
set(nvcc_flags ${ROUNDBLAS_GENCODE} --fmad=false --ftz=false -Xcompiler=-Wall,-fno-exceptions,-fno-threadsafe-statics)
add_library(untyped_gpu OBJECT cuda/once/product.cu cuda/once/sums.cu cuda/once/entries.cu cuda/once/convolution.cu
            cuda/formats/kernels.cu cuda/formats/tensor_core.cu cuda/interval/byte_sums.cu cuda/read_back.cu)
set_property(SOURCE cuda/formats/kernels.cu cuda/formats/tensor_core.cu PROPERTY COMPILE_DEFINITIONS ${type_d})
target_compile_options(untyped_gpu PRIVATE ${nvcc_flags})
target_sources(roundblas PRIVATE $<TARGET_OBJECTS:untyped_gpu>)
target_sources(untyped_gpu PRIVATE cuda/sparse/pattern.cu)
foreach(type d z)
    add_library(sparse_once_gpu_${type} OBJECT cuda/sparse/once.cu)
    target_compile_definitions(sparse_once_gpu_${type} PRIVATE ${type_${type}} RBL_VARIANT=gpu)
    target_compile_options(sparse_once_gpu_${type} PRIVATE ${nvcc_flags})
    target_sources(roundblas PRIVATE $<TARGET_OBJECTS:sparse_once_gpu_${type}>)
endforeach()
if(ROUNDBLAS_TESTS OR NOT ROUNDBLAS_GPUS STREQUAL "all") # so that turning the tests on later recompiles nothing
    list(APPEND nvcc_flags --no-compress) # a test reads the PTX in the objects
endif()
foreach(mode rn rz ru rd)
    file(GLOB units CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kernels_${mode}/*.c ${PROJECT_SOURCE_DIR}/kernels_${mode}/*.cu)
    list(FILTER units EXCLUDE REGEX "/(functions|fourier).cu$")
    roundblas_variant(${mode} SOURCES ${units} OPTIONS "$<$<COMPILE_LANGUAGE:CUDA>:${nvcc_flags}>")
endforeach()
target_sources(kernels_ru_z PRIVATE ${PROJECT_SOURCE_DIR}/kernels_ru/functions.cu
               ${PROJECT_SOURCE_DIR}/kernels_ru/fourier.cu)
