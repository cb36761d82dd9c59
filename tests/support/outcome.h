/* The exit statuses of a test program, as ctest is told to read them. */
#ifndef TESTS_SUPPORT_OUTCOME_H
#define TESTS_SUPPORT_OUTCOME_H

enum { PASSED = 0, FAILED = 1, SKIPPED = 77 };

#endif
