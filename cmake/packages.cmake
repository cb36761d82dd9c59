# `cpack` makes a .deb and a tarball.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME roundblas-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The roundblas project")
set(CPACK_PACKAGE_DESCRIPTION "Round down and then up, and the results are bounds that can go into a proof.
This package holds the libraries, their headers and the roundblas command.
Its BLAS drop-ins lie in a private folder, and never replace the system's BLAS.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "") # git archive makes the source package

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These libraries are loaded at run time, so dpkg cannot find them itself. The verified routines need any LAPACK.
# `roundblas run` needs the reference LAPACK, with 64-bit integers for NumPy's wheel, and is faster with libunwind.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libopenblas0-pthread | liblapack.so.3")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "liblapack3, liblapack64-3, libunwind8")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gnuplot-nox | gnuplot, libmpfr-dev, libsuitesparse-dev")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS OFF) # it would offer the drop-ins to other packages as their libblas

include(CPack)
