if(NOT TARGET roundblas_io)
    return()
endif()

roundblas_test(io
    SOURCES files.c csv.c generate.c market.c market_rows.c mat.c npy.c number.c octave.c write.c
    LIBRARIES roundblas_io
)

roundblas_fuzz(io)
