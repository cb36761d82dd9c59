# Makes a shared library public: gives it a version, a roundblas:: name, a pkg-config file and a static twin.

# The libraries share private functions and structures, so the loader must refuse to mix two releases.
# It does, because each private function has a symbol version that names the release.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.h)
set(private_names)
foreach(header IN LISTS headers)
    file(STRINGS ${header} declarations REGEX "^RBL_PRIVATE_API ")
    if(declarations)
        string(REGEX MATCHALL "rbl_[a-z_]+\\(" names "${declarations}")
        string(REPLACE "(" "" names "${names}")
        list(APPEND private_names ${names})
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
    endif()
endforeach()
set(version_script ${PROJECT_BINARY_DIR}/private.map)
file(CONFIGURE OUTPUT ${version_script} CONTENT
     "ROUNDBLAS_PRIVATE_${PROJECT_VERSION} { global: ${private_names};rbl_private_*; local: .gomp_*; };\n")

function(roundblas_export target name)
    add_library(roundblas::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} LINKER_LANGUAGE C)
    target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                               $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    install(TARGETS ${target} EXPORT roundblas LIBRARY COMPONENT ${ARGN} NAMELINK_COMPONENT development
            ARCHIVE COMPONENT development)
endfunction()

# The archive holds one object, linked from the shared library's own, in which only the public names are global.
# So a program's names, and its CUDA runtime, cannot clash with ours.
function(roundblas_static_twin shared name)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "OBJECTS;REQUIRES;SYSTEM")
    set(objects $<TARGET_OBJECTS:${shared}>
        "$<FILTER:$<TARGET_GENEX_EVAL:${shared},$<TARGET_PROPERTY:${shared},SOURCES>>,INCLUDE,[.]o$>")
    foreach(part IN LISTS arg_OBJECTS)
        list(APPEND objects $<TARGET_OBJECTS:${part}>)
    endforeach()
    if(ROUNDBLAS_HAS_CUDA)
        set(runtime ${CUDA_cudart_static_LIBRARY})
    endif()
    set(whole ${PROJECT_BINARY_DIR}/static/${shared}$<CONFIG>.o)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/static)
    add_custom_command(OUTPUT ${whole} DEPENDS ${shared} VERBATIM COMMAND_EXPAND_LISTS
        COMMAND ${CMAKE_LINKER} -r -d -o ${whole} ${objects} ${runtime}
        COMMAND ${CMAKE_OBJCOPY} --remove-section=.group --localize-hidden --wildcard --keep-global-symbol=rbl_* ${whole})

    add_library(${shared}_static STATIC ${whole})
    # The archives have a folder of their own, so that `-L build` only ever finds shared libraries.
    set_target_properties(${shared}_static PROPERTIES OUTPUT_NAME ${shared}
                          ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/static)
    list(TRANSFORM arg_REQUIRES APPEND _static)
    list(TRANSFORM arg_SYSTEM PREPEND -l)
    target_link_libraries(${shared}_static INTERFACE ${arg_REQUIRES} ${arg_SYSTEM})
    roundblas_export(${shared}_static ${name}_static development)
endfunction()

function(roundblas_pkg_config library description requires system cflags libs)
    string(REPLACE _ - package ${library})
    string(REPLACE _ - requires "${requires}")
    list(TRANSFORM system PREPEND -l)
    list(JOIN system " " system)
    list(JOIN cflags " " cflags)
    list(JOIN libs " " libs)
    set(folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY ${folder} OUTPUT_VARIABLE to_prefix)
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${folder} OUTPUT_VARIABLE to_headers)
    configure_file(${PROJECT_SOURCE_DIR}/cmake/library.pc.in pkgconfig/${package}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/pkgconfig/${package}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig
            COMPONENT development)
endfunction()

# roundblas_public(TARGET DESCRIPTION [COMPONENT name] [REQUIRES our library]
#                  [CFLAGS and LIBS that pkg-config adds for its users]
#                  [STATIC [OBJECTS object libraries that it links] [SYSTEM libraries that a static link needs]])
function(roundblas_public library description)
    cmake_parse_arguments(PARSE_ARGV 2 arg "STATIC" "COMPONENT;REQUIRES" "OBJECTS;SYSTEM;CFLAGS;LIBS")
    if(NOT TARGET ${library})
        return()
    endif()
    if(NOT arg_COMPONENT)
        set(arg_COMPONENT libraries)
    endif()
    string(REGEX REPLACE "^roundblas_" "" name ${library})
    set_target_properties(${library} PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
                          INSTALL_RPATH $ORIGIN BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON
                          LINK_DEPENDS ${version_script})
    target_link_options(${library} PRIVATE LINKER:--version-script=${version_script} LINKER:--exclude-libs,ALL
                        LINKER:--as-needed LINKER:-z,defs)
    roundblas_export(${library} ${name} ${arg_COMPONENT})
    roundblas_pkg_config(${library} ${description} "${arg_REQUIRES}" "${arg_SYSTEM}" "${arg_CFLAGS}" "${arg_LIBS}")
    if(arg_STATIC AND ROUNDBLAS_STATIC)
        roundblas_static_twin(${library} ${name} OBJECTS ${arg_OBJECTS} REQUIRES ${arg_REQUIRES} SYSTEM ${arg_SYSTEM})
    endif()
endfunction()
