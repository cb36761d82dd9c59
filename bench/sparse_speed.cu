// Times rbl_dcsrmv and rbl_scsrmv, rounding up, against the faster of cuSPARSE's two algorithms for compressed rows.
// cuSPARSE may preprocess the matrix outside the timing. Both are timed by the wall clock, up to the end of the work.
//
//     sparse_speed [ENTRIES]        the default is 1e8
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cusparse.h>
#include <roundblas.h>
#include <vector>

namespace {

constexpr int ROUNDS = 3, CALLS = 5, THREADS = 256;

// A family of matrices is either a stencil on a grid, or has rows of random lengths, whose columns are drawn within
// `columns_within` of the diagonal.
struct Family {
    const char *name;
    int axes, points;
    double (*length)(double uniform); // of a row, from a number in (0, 1]
    int columns_within;
};

const Family FAMILIES[] = {
    {"5-point stencil", 2, 5},
    {"7-point stencil", 3, 7},
    {"27-point stencil", 3, 27},
    {"power law, anywhere", 0, 0, [](double u) { return std::min(2 * std::pow(u, -0.9), 2e6); }, 1 << 30},
    {"power law, in a band", 0, 0, [](double u) { return std::min(2 * std::pow(u, -0.9), 2e6); }, 2000},
    {"3 or 100,000 entries", 0, 0, [](double u) { return u < 3e-5 ? 1e5 : 3; }, 2000},
};

__host__ __device__ uint64_t mixed(uint64_t x) {
    x = (x + 1) * 0x9e3779b97f4a7c15;
    x = (x ^ x >> 32) * 0xd6e8feb86659fd93;
    return x ^ x >> 32;
}

// The offset of a stencil's point from its centre, in rising order.
__device__ int64_t offset_of(int axes, int points, int64_t side, int point) {
    if (points == 27)
        return point % 3 - 1 + side * (point / 3 % 3 - 1 + side * (point / 9 - 1));
    const int axis = abs(point - axes);
    return (point < axes ? -1 : 1) * (axis == 0 ? 0 : axis == 1 ? 1 : axis == 2 ? side : side * side);
}

// A random row's columns are spread over its range in rising order. The grids wrap around.
template <class Real>
__global__ void fill(Family family, int side, int n, int entries, const int *row_ptr, int *col_ind, Real *a, Real *x) {
    const int entry = blockIdx.x * THREADS + threadIdx.x;
    if (entry >= entries)
        return;
    int row = 0;
    for (int step = 1 << 30; step; step /= 2)
        if (step < n - row && row_ptr[row + step] <= entry)
            row += step;
    const int64_t place = entry - row_ptr[row], length = row_ptr[row + 1] - row_ptr[row];
    const int64_t width = min((int64_t)n, max(2 * (int64_t)family.columns_within, length)), gap = width / length;
    const int64_t first = min(max(row - width / 2, (int64_t)0), n - width);
    col_ind[entry] = (int)(family.axes ? (row + offset_of(family.axes, family.points, side, (int)place) + n) % n
                                       : first + place * gap + (int64_t)(mixed(entry) % max(gap, (int64_t)1)));
    a[entry] = (Real)(mixed(entry) >> 40) / (1 << 24);
    if (entry < n)
        x[entry] = (Real)(mixed(~entry) >> 40) / (1 << 24);
}

void require(bool condition, const char *complaint) {
    if (condition)
        return;
    fprintf(stderr, "sparse_speed: %s\n", complaint);
    exit(1);
}

template <class T>
struct OnDevice {
    T *data = nullptr;
    explicit OnDevice(size_t count) { require(cudaMalloc(&data, count * sizeof(T) + 1) == cudaSuccess, "no memory"); }
    OnDevice(const OnDevice &) = delete;
    ~OnDevice() { cudaFree(data); }
};

template <class Work>
double seconds_of(const Work &work) {
    work();
    cudaDeviceSynchronize();
    const auto start = std::chrono::steady_clock::now();
    for (int call = 0; call < CALLS; call++) {
        work();
        cudaDeviceSynchronize();
    }
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / CALLS;
}

std::vector<int> row_pointers(const Family &family, int side, double entries) {
    std::vector<int> row_ptr = {0};
    const size_t grid = family.axes ? (size_t)std::pow(side, family.axes) : 0;
    while (grid ? row_ptr.size() <= grid : row_ptr.back() < entries) {
        const double uniform = (double)((mixed(row_ptr.size()) >> 11) + 1) * 0x1p-53;
        row_ptr.push_back(row_ptr.back() +
                          (grid ? family.points : (int)std::min(family.length(uniform), entries / 50)));
    }
    return row_ptr;
}

// Prints a line of the table, and returns our speed over cuSPARSE's.
template <class Real, class Product>
double compare(rbl_handle h, cusparseHandle_t peer, const Family &family, int side, const std::vector<int> &pointers,
               Product product) {
    const int n = (int)pointers.size() - 1, entries = pointers.back();
    const OnDevice<int> row_ptr(n + 1), col_ind(entries);
    const OnDevice<Real> a(entries), x(n), y(n);
    cudaMemcpy(row_ptr.data, pointers.data(), pointers.size() * sizeof(int), cudaMemcpyHostToDevice);
    fill<<<entries / THREADS + 1, THREADS>>>(family, side, n, entries, row_ptr.data, col_ind.data, a.data, x.data);

    const Real one = 1, zero = 0;
    const auto ours = [&](rbl_round mode, rbl_op op = RBL_OP_N) {
        require(product(h, mode, op, n, n, entries, &one, a.data, RBL_INDEX_32, row_ptr.data, col_ind.data, x.data, 1,
                        &zero, y.data, 1) == RBL_OK,
                rbl_last_error(h));
    };
    const cudaDataType type = sizeof(Real) == 8 ? CUDA_R_64F : CUDA_R_32F;
    const cusparseOperation_t plain = CUSPARSE_OPERATION_NON_TRANSPOSE;
    cusparseDnVecDescr_t in, out;
    cusparseCreateDnVec(&in, n, x.data, type);
    cusparseCreateDnVec(&out, n, y.data, type);
    double our_time = INFINITY, peer_time = INFINITY;
    for (const cusparseSpMVAlg_t algorithm : {CUSPARSE_SPMV_CSR_ALG1, CUSPARSE_SPMV_CSR_ALG2}) {
        cusparseSpMatDescr_t matrix;
        cusparseCreateCsr(&matrix, n, n, entries, row_ptr.data, col_ind.data, a.data, CUSPARSE_INDEX_32I,
                          CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO, type);
        size_t bytes = 0;
        cusparseSpMV_bufferSize(peer, plain, &one, matrix, in, &zero, out, type, algorithm, &bytes);
        const OnDevice<char> buffer(bytes);
        cusparseSpMV_preprocess(peer, plain, &one, matrix, in, &zero, out, type, algorithm, buffer.data);
        const auto theirs = [&] {
            require(cusparseSpMV(peer, plain, &one, matrix, in, &zero, out, type, algorithm, buffer.data) ==
                        CUSPARSE_STATUS_SUCCESS,
                    "cuSPARSE failed");
        };
        for (int round = 0; round < ROUNDS; round++) {
            peer_time = std::min(peer_time, seconds_of(theirs));
            our_time = std::min(our_time, seconds_of([&] { ours(RBL_UP); }));
        }
        cusparseDestroySpMat(matrix);
    }
    cusparseDestroyDnVec(in);
    cusparseDestroyDnVec(out);
    const double once_time = seconds_of([&] { ours(RBL_UP | RBL_ONCE); });
    const double transposed_time = seconds_of([&] { ours(RBL_UP, RBL_OP_T); });
    printf("%-22s %c %10d %11.3f %9.3f %6.2f %9.3f %14.3f\n", family.name, sizeof(Real) == 8 ? 'd' : 's', n,
           peer_time * 1e3, our_time * 1e3, peer_time / our_time, once_time * 1e3, transposed_time * 1e3);
    fflush(stdout);
    return peer_time / our_time;
}

} // namespace

int main(int count, char **words) {
    const double entries = count > 1 ? atof(words[1]) : 1e8;
    require(entries >= 1e4 && entries <= 1e9, "the number of entries must be from 1e4 to 1e9");
    rbl_handle h;
    cusparseHandle_t peer;
    if (rbl_create(&h, RBL_CUDA) != RBL_OK)
        require(false, rbl_last_error(nullptr));
    require(cusparseCreate(&peer) == CUSPARSE_STATUS_SUCCESS, "cuSPARSE did not start");
    printf("%-24s %10s %11s %9s %6s %9s %14s\n", "matrix", "rows", "cuSPARSE ms", "up ms", "speed", "once ms",
           "transposed ms");
    double logs[2] = {0, 0};
    for (const Family &family : FAMILIES) {
        const int side = family.axes ? (int)std::lround(std::pow(entries / family.points, 1.0 / family.axes)) : 0;
        const std::vector<int> pointers = row_pointers(family, side, entries);
        logs[0] += std::log(compare<double>(h, peer, family, side, pointers, rbl_dcsrmv));
        logs[1] += std::log(compare<float>(h, peer, family, side, pointers, rbl_scsrmv));
    }
    printf("geometric mean of the speeds: d %.2f, s %.2f\n", std::exp(logs[0] / std::size(FAMILIES)),
           std::exp(logs[1] / std::size(FAMILIES)));
    cusparseDestroy(peer);
    rbl_destroy(h);
}
