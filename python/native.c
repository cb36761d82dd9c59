/* Makes a Python function for each routine of the manifest, in each of its types. It uses Python's stable ABI, so one
   build serves every version from 3.11 on. */
#define Py_LIMITED_API 0x030B0000
#include <Python.h>

#include "manifest/manifest.h"

#include <fenv.h>

typedef struct {
    PyMethodDef definition;
    const manifest_routine *routine;
    rbl_type type;
} entry_point;

/* The arguments of one call, and the buffers that they lie in. */
typedef struct {
    const entry_point *entry;
    PyTypeObject *array_type; /* of arrays that do not offer the buffer protocol, or null */
    PyObject *address_of;     /* a Python function that returns the address of such an array */
    int view_count;
    Py_buffer views[MANIFEST_MOST_PARAMETERS];
} frame;

static Py_ssize_t item_size(const manifest_parameter *pointer, rbl_type type) {
    static const Py_ssize_t sizes[] = {sizeof(float), sizeof(double), 2 * sizeof(float), 2 * sizeof(double)};
    if (manifest_points_to_numbers(pointer) && !pointer->is_list)
        return sizes[manifest_type_of(pointer, type)];
    return pointer->target == MANIFEST_FLAG ? sizeof(int) : sizeof(int64_t);
}

static bool read_pointer(frame *f, const manifest_parameter *parameter, PyObject *given, void **pointer) {
    *pointer = NULL;
    if (given == Py_None)
        return true;
    if (f->array_type && PyObject_TypeCheck(given, f->array_type)) {
        PyObject *address = PyObject_CallFunctionObjArgs(f->address_of, given, NULL);
        *pointer = address ? PyLong_AsVoidPtr(address) : NULL;
        Py_XDECREF(address);
        return *pointer || !PyErr_Occurred();
    }
    Py_buffer *view = &f->views[f->view_count];
    if (PyObject_GetBuffer(given, view, manifest_is_written(parameter) ? PyBUF_STRIDED : PyBUF_STRIDED_RO) != 0)
        return false;
    f->view_count++;
    *pointer = view->buf;
    const Py_ssize_t size = item_size(parameter, f->entry->type);
    if (view->itemsize == size || parameter->target == MANIFEST_REPORT || parameter->target == MANIFEST_ARITHMETIC ||
        parameter->target == MANIFEST_MODEL ||
        (parameter->target == MANIFEST_INDICES && view->itemsize == sizeof(int32_t)))
        return true;
    PyErr_Format(PyExc_TypeError, "%s: %s must have items of %zd bytes", f->entry->definition.ml_name, parameter->name,
                 size);
    return false;
}

static bool read_argument(frame *f, const manifest_parameter *parameter, PyObject *given, manifest_argument *argument) {
    if (parameter->role == MANIFEST_POINTER)
        return read_pointer(f, parameter, given, &argument->pointer);
    const long long value = PyLong_AsLongLong(given);
    if (parameter->role == MANIFEST_OPTION)
        argument->option = value == (int)value ? (int)value : -1; /* the library refuses -1, and names the option */
    else
        argument->integer = value;
    return value != -1 || !PyErr_Occurred();
}

/* Calls the routine without the GIL, and returns its status. The first argument says how to find the address of an
   array of CuPy or PyTorch: it is None, or the arrays' type with a function that gives an address. The other arguments
   are those of the C routine. */
static PyObject *call(PyObject *capsule, PyObject *const *given, Py_ssize_t count) {
    frame f;
    f.entry = PyCapsule_GetPointer(capsule, NULL);
    const manifest_routine *routine = f.entry->routine;
    const int first = routine->rounding == MANIFEST_NO_MODE ? 2 : 3;
    if (count != first + routine->parameter_count)
        return PyErr_Format(PyExc_TypeError, "%s takes %d arguments, not %zd", f.entry->definition.ml_name,
                            first + routine->parameter_count, count);
    f.array_type = NULL;
    f.view_count = 0;
    if (given[0] != Py_None) {
        f.array_type = (PyTypeObject *)PyTuple_GetItem(given[0], 0);
        f.address_of = PyTuple_GetItem(given[0], 1);
    }
    void *handle = PyLong_AsVoidPtr(given[1]);
    const uint64_t rounding = first == 3 ? PyLong_AsUnsignedLongLongMask(given[2]) : 0;
    manifest_argument arguments[MANIFEST_MOST_PARAMETERS];
    bool ready = !PyErr_Occurred();
    for (int i = 0; i < routine->parameter_count && ready; i++)
        ready = read_argument(&f, &routine->parameters[i], given[first + i], &arguments[i]);
    rbl_status status = RBL_OK;
    if (ready) {
        PyThreadState *thread = PyEval_SaveThread();
        status = routine->entries[f.entry->type].call(handle, rounding, arguments);
        PyEval_RestoreThread(thread);
    }
    while (f.view_count > 0)
        PyBuffer_Release(&f.views[--f.view_count]);
    return ready ? PyLong_FromLong(status) : NULL;
}

static void free_entry_point(PyObject *capsule) {
    PyMem_Free(PyCapsule_GetPointer(capsule, NULL));
}

/* Returns None if the routine does not exist in this type. */
static PyObject *new_entry_point(const manifest_routine *routine, rbl_type type) {
    const char *name = routine->entries[type].name;
    if (!name)
        Py_RETURN_NONE;
    entry_point *entry = PyMem_Malloc(sizeof *entry);
    if (!entry)
        return PyErr_NoMemory();
    PyObject *capsule = PyCapsule_New(entry, NULL, free_entry_point);
    if (!capsule) {
        PyMem_Free(entry);
        return NULL;
    }
    *entry = (entry_point){{name, (PyCFunction)(void (*)(void))call, METH_FASTCALL, routine->summary}, routine, type};
    PyObject *function = PyCFunction_NewEx(&entry->definition, capsule, NULL);
    Py_DECREF(capsule);
    return function;
}

/* These two functions return the fields of the classes Parameter and Description in _manifest.py. */
static PyObject *describe_parameter(const manifest_parameter *p) {
    return Py_BuildValue("(siiii((zz)(zz))zz)", p->name, p->role, p->access, p->target, p->axes, p->shapes[0][0],
                         p->shapes[0][1], p->shapes[1][0], p->shapes[1][1], p->shape_option, p->step);
}

static PyObject *describe_routine(const manifest_routine *routine) {
    PyObject *parameters = PyList_New(routine->parameter_count);
    for (int i = 0; parameters && i < routine->parameter_count; i++) {
        PyObject *parameter = describe_parameter(&routine->parameters[i]);
        if (!parameter || PyList_SetItem(parameters, i, parameter) != 0)
            Py_CLEAR(parameters);
    }
    return Py_BuildValue("(sssiN(NNNN))", routine->name, routine->group, routine->summary, routine->rounding,
                         parameters, new_entry_point(routine, RBL_TYPE_S), new_entry_point(routine, RBL_TYPE_D),
                         new_entry_point(routine, RBL_TYPE_C), new_entry_point(routine, RBL_TYPE_Z));
}

static PyObject *manifest(PyObject *module, PyObject *no_arguments) {
    (void)module, (void)no_arguments;
    PyObject *routines = PyList_New(0);
    for (const manifest_routine *const *listed = manifest_routines; routines && *listed; listed++) {
        PyObject *routine = describe_routine(*listed);
        if (!routine || PyList_Append(routines, routine) != 0)
            Py_CLEAR(routines);
        Py_XDECREF(routine);
    }
    return routines;
}

static PyObject *in_default_environment(PyObject *module, PyObject *arguments) {
    (void)module;
    PyObject *function, *its_arguments;
    if (!PyArg_ParseTuple(arguments, "OO!", &function, &PyTuple_Type, &its_arguments))
        return NULL;
    fenv_t callers;
    fegetenv(&callers);
    fesetenv(FE_DFL_ENV);
    PyObject *result = PyObject_CallObject(function, its_arguments);
    fesetenv(&callers);
    return result;
}

PyMODINIT_FUNC PyInit__native(void) {
    static PyMethodDef methods[] = {
        {"manifest", manifest, METH_NOARGS, "The description and the entry points of every routine."},
        {"in_default_environment", in_default_environment, METH_VARARGS,
         "Calls a function while rounding to nearest, with subnormal numbers kept and no traps."},
        {NULL, NULL, 0, NULL}};
    static PyModuleDef module = {PyModuleDef_HEAD_INIT, .m_name = "roundblas._native", .m_methods = methods};
    return PyModuleDef_Init(&module);
}
