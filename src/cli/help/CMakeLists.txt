# The man page is written from --help, and the completions read --help when they run, so neither can fall out of date.
if(NOT CMAKE_CROSSCOMPILING)
    set(page ${PROJECT_BINARY_DIR}/roundblas.1)
    add_custom_command(OUTPUT ${page} DEPENDS roundblas_command roundblas_nvcc man.sh commands.awk roundblas.1.in VERBATIM
                       COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/man.sh ${page} $<TARGET_FILE:roundblas_command>)
    add_custom_target(roundblas_man ALL DEPENDS ${page})
    install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT help)
endif()

install(FILES roundblas.bash DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/bash-completion/completions RENAME roundblas
        COMPONENT help)
# Debian's zsh searches site-functions under /usr/local, and vendor-completions under /usr.
foreach(folder site-functions vendor-completions)
    install(FILES roundblas.zsh DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/zsh/${folder} RENAME _roundblas COMPONENT help)
endforeach()
