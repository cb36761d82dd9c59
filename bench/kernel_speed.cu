// What a rounding mode costs a user's kernel, and what rbl_launch costs beside a plain launch.
//     cmake --build build --target kernel_speed && build/kernel_speed
#include <roundblas.h>
#include <roundblas/program.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <vector>

// nvcc compiles the kernels as they are, and the library compiles the same text with a mode.
#define BOTH_WAYS(...) __VA_ARGS__ static const char source[] = #__VA_ARGS__;

// clang-format off
BOTH_WAYS(
template <class T> __global__ void reduction(int n, const T *in, T *out) {
    T sum = 0;
    for (int i = blockIdx.x * 2048 + threadIdx.x, k = 0; k < 8 && i < n; k++, i += 256)
        sum += in[i] * in[i];
    for (int step = 16; step > 0; step /= 2)
        sum += __shfl_down_sync(~0u, sum, step);
    if (threadIdx.x % 32 == 0)
        out[(blockIdx.x * 256 + threadIdx.x) / 32] = sum;
}
template <class T> __global__ void stencil(int n, const T *in, T *out) {
    int i = blockIdx.x * 256 + threadIdx.x;
    if (i >= 4096 && i < n - 4096)
        out[i] = in[i] + T(0.1) * (in[i - 1] + in[i + 1] + in[i - 4096] + in[i + 4096] - 4 * in[i]);
}
template <class T> __global__ void horner(int, const T *in, T *out) {
    int i = blockIdx.x * 256 + threadIdx.x;
    T x = in[i], sum = 0;
    for (int k = 0; k < 200; k++)
        sum = sum * x + in[k];
    out[i] = sum;
}
template <class T> __global__ void convert(int n, const T *in, T *out) {
    int i = blockIdx.x * 256 + threadIdx.x;
    T x = in[i], sum = 0;
    for (int k = 0; k < n >> 18; k++)
        sum = sum * x + T(i + k);
    out[i] = sum;
}
template <class T> __global__ void nbody(int, const T *in, T *out) {
    int i = blockIdx.x * 256 + threadIdx.x;
    T x = in[3 * i], y = in[3 * i + 1], z = in[3 * i + 2], ax = 0, ay = 0, az = 0;
    for (const T *other = in; other < in + 4 * 512; other += 4) {
        T dx = other[0] - x, dy = other[1] - y, dz = other[2] - z;
        T squared = T(1e-3) + dx * dx + dy * dy + dz * dz, pull = other[3] / (squared * sqrt(squared));
        ax += pull * dx, ay += pull * dy, az += pull * dz;
    }
    out[3 * i] = ax, out[3 * i + 1] = ay, out[3 * i + 2] = az;
}
template <class T> __global__ void library(int, const T *in, T *out) {
    int i = blockIdx.x * 256 + threadIdx.x;
    T x = in[i];
    for (int k = 0; k < 8; k++)
        x = exp(sin(x)) * log(x + 1);
    out[i] = x;
}
__global__ void empty() {}
)
// clang-format on

enum { SIZE = 1 << 26, MODES = 4, ROUNDS = 21 };

static rbl_handle h;

static void check(rbl_status status) {
    if (status != RBL_OK) {
        fprintf(stderr, "kernel_speed: %s\n", rbl_last_error(h));
        exit(2);
    }
}

// Returns the median time of each of `count` sides. They take turns, so that a drifting clock rate affects all alike.
template <class Side>
static std::vector<double> median_seconds(int count, int repeats, Side side) {
    std::vector<std::vector<double>> times(count);
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < count; i++) {
            auto start = std::chrono::steady_clock::now();
            for (int k = 0; k < repeats; k++)
                side(i);
            check(rbl_synchronize(h));
            times[i].push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        }
    std::vector<double> medians;
    for (auto &side_times : times) {
        std::sort(side_times.begin(), side_times.end());
        medians.push_back(side_times[ROUNDS / 2] / repeats);
    }
    return medians;
}

template <class T>
static void time_kernels(const char *type) {
    const struct {
        const char *name;
        void (*plain)(int, const T *, T *);
        unsigned blocks;
    } cases[] = {{"reduction", reduction<T>, SIZE / 2048}, {"stencil", stencil<T>, SIZE / 256},
                 {"horner", horner<T>, SIZE / 1024},       {"nbody", nbody<T>, 2048},
                 {"convert", convert<T>, SIZE / 8192},     {"library", library<T>, SIZE / 2048}};
    int n = SIZE;
    T *in, *out;
    std::vector<T> values(n);
    for (T &value : values)
        value = T(0.1 + 0.8 * drand48());
    check(rbl_malloc(h, (void **)&in, n * sizeof(T)));
    check(rbl_malloc(h, (void **)&out, n * sizeof(T)));
    check(rbl_set_vector(h, n, sizeof(T), values.data(), 1, in, 1));
    for (auto &c : cases) {
        char option[64], *name = option + sizeof "--kernel=" - 1;
        snprintf(option, sizeof option, "--kernel=%s<%s>", c.name, type);
        const char *options[] = {option, nullptr};
        rbl_program program;
        rbl_kernel kernel;
        check(rbl_program_compile(h, &program, source, "kernel_speed.cu", options));
        check(rbl_program_kernel(h, program, name, &kernel));
        void *arguments[] = {&n, &in, &out};
        auto seconds = median_seconds(MODES + 1, 4, [&](int mode) {
            if (mode == MODES)
                c.plain<<<c.blocks, 256>>>(n, in, out);
            else
                check(rbl_launch(h, mode, kernel, {c.blocks, 1, 1}, {256, 1, 1}, 0, arguments));
        });
        printf("%-18s %9.0f", name, 1e6 * seconds[MODES]);
        for (int mode = 0; mode < MODES; mode++)
            printf(" %8.3f", seconds[mode] / seconds[MODES]);
        puts("");
        check(rbl_program_destroy(program));
    }
    check(rbl_free(h, in));
    check(rbl_free(h, out));
}

static void time_launches() {
    rbl_program program;
    rbl_kernel kernel;
    check(rbl_program_compile(h, &program, source, "kernel_speed.cu", nullptr));
    check(rbl_program_kernel(h, program, "empty", &kernel));
    auto seconds = median_seconds(2, 1000, [&](int cached) {
        if (cached)
            check(rbl_launch(h, RBL_UP, kernel, {1, 1, 1}, {1, 1, 1}, 0, nullptr));
        else
            empty<<<1, 1>>>();
    });
    printf("\nlaunch: plain %.2f us, rbl_launch %.2f us\n", 1e6 * seconds[0], 1e6 * seconds[1]);
    check(rbl_program_destroy(program));
}

int main() {
    const char *device;
    check(rbl_create(&h, RBL_CUDA));
    check(rbl_get_device_name(h, &device));
    printf("%s. Time in each mode over the time of plain nvcc's kernel.\n", device);
    printf("%-18s %9s %8s %8s %8s %8s\n", "kernel", "plain, us", "nearest", "zero", "up", "down");
    time_kernels<double>("double");
    time_kernels<float>("float");
    time_launches();
    check(rbl_destroy(h));
}
