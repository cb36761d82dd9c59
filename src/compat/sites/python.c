/* Reads the stack of a Python interpreter in this process, through functions that every version from 3.9 on has. */
#define _GNU_SOURCE /* RTLD_DEFAULT */
#include "compat/loader/libraries.h"
#include "compat/sites/sites.h"

#include <dlfcn.h>

typedef struct python_object object;

/* Each row is the result, the name and the parameters. */
#define PYTHON_FUNCTIONS(X)                                                                                            \
    X(int, Py_IsInitialized, (void))                                                                                   \
    X(void *, PyGILState_GetThisThreadState, (void))                                                                   \
    X(int, PyGILState_Ensure, (void))                                                                                  \
    X(void, PyGILState_Release, (int))                                                                                 \
    X(void, PyErr_Fetch, (object **, object **, object **))                                                            \
    X(void, PyErr_Restore, (object *, object *, object *))                                                             \
    X(void, PyErr_Clear, (void))                                                                                       \
    X(object *, PyThreadState_GetFrame, (void *))                                                                      \
    X(object *, PyObject_GetAttrString, (object *, const char *))                                                      \
    X(object *, PyFrame_GetCode, (object *))                                                                           \
    X(object *, PyFrame_GetBack, (object *))                                                                           \
    X(int, PyFrame_GetLineNumber, (object *))                                                                          \
    X(object *, PyUnicode_EncodeFSDefault, (object *))                                                                 \
    X(const char *, PyBytes_AsString, (object *))                                                                      \
    X(void, Py_DecRef, (object *))

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are parts of a declaration. */
#define DECLARE(result, name, parameters) static _Thread_local result(*name) parameters;
#define FIND(result, name, parameters) name = (result(*) parameters)find(#name, &has_all);
/* NOLINTEND(bugprone-macro-parentheses) */

PYTHON_FUNCTIONS(DECLARE)

static void *find(const char *name, bool *has_all) {
    void *function = *has_all ? rbl_private_real_dlsym()(RTLD_DEFAULT, name) : NULL;
    *has_all = function;
    return function;
}

/* Each thread looks up the functions itself, since waiting for another thread could deadlock on the loader's lock. */
static bool has_python(void) {
    static _Thread_local enum { UNKNOWN, ABSENT, PRESENT } python;
    if (python == UNKNOWN) {
        bool has_all = true;
        PYTHON_FUNCTIONS(FIND)
        python = has_all ? PRESENT : ABSENT;
        dlerror();
    }
    return python == PRESENT;
}

/* Code that no file holds has a name such as <frozen runpy> or <__array_function__ internals>. */
static bool is_users(const char *path) {
    static const char *const typed[] = {"<string>", "<stdin>", "<ipython-*", "<python-input-*", NULL};
    return *path == '<' ? dropin_matches(path, typed) : !dropin_is_installed(path);
}

/* Returns false, and leaves the place alone, if the frame has no file or is not of the kind that is wanted. */
static bool read_frame(object *frame, bool wants_users, dropin_frame *place) {
    object *code = PyFrame_GetCode(frame), *name = PyObject_GetAttrString(code, "co_filename");
    object *bytes = name ? PyUnicode_EncodeFSDefault(name) : NULL;
    const char *path = bytes ? PyBytes_AsString(bytes) : NULL;
    const bool is_wanted = path && (wants_users ? is_users(path) : *path != '<');
    if (is_wanted)
        *place = (dropin_frame){dropin_file_number(path, true), PyFrame_GetLineNumber(frame)};
    PyErr_Clear();
    Py_DecRef(bytes);
    Py_DecRef(name);
    Py_DecRef(code);
    return is_wanted;
}

static int read_frames(void *thread, bool wants_users, int depth, dropin_frame *frames) {
    int count = 0;
    for (object *frame = PyThreadState_GetFrame(thread), *outer; frame; frame = outer) {
        count += read_frame(frame, wants_users, &frames[count]);
        outer = count < depth ? PyFrame_GetBack(frame) : NULL;
        Py_DecRef(frame);
    }
    return count;
}

/* NumPy releases the global interpreter lock around a BLAS call, so we take it again. A thread that Python does not
   know must not wait for the lock, since its holder may be waiting for that thread. */
int dropin_python_frames(int depth, dropin_frame *frames) {
    void *thread = has_python() && Py_IsInitialized() ? PyGILState_GetThisThreadState() : NULL;
    if (!thread)
        return 0;
    const int lock = PyGILState_Ensure();
    object *error[3];
    PyErr_Fetch(&error[0], &error[1], &error[2]);
    int count = read_frames(thread, true, depth, frames);
    if (count == 0)
        count = read_frames(thread, false, depth, frames);
    PyErr_Restore(error[0], error[1], error[2]);
    PyGILState_Release(lock);
    return count;
}
