/* Builds small matrices for each route of the sparse proofs. */
#include "sparse_problems.h"

dense scattered(int rows, int cols, int parts, int per_row) {
    const dense m = zeros(rows, cols, parts);
    for (int i = 0; i < rows; i++)
        for (int k = 0; k < per_row * parts; k++)
            m.lo[place_of(m, i, draw(0, cols - 1)) + k % parts] = draw(-9, 9);
    return m;
}

/* Each diagonal entry becomes the sum of the sizes of the rest of its row, plus the margin. */
static dense with_dominant_diagonal(dense m, double margin) {
    for (int i = 0; i < m.rows; i++) {
        double sum = margin;
        for (int k = 0; k < m.cols * m.parts; k++)
            sum += k / m.parts == i ? 0 : fabs(m.lo[place_of(m, i, k / m.parts) + k % m.parts]);
        m.lo[place_of(m, i, i)] = sum;
    }
    return m;
}

static dense z_matrix(int n, bool is_symmetric, double margin) {
    const dense m = scattered(n, n, 1, 3);
    for (int k = 0; k < count_of(m); k++)
        m.lo[k] = -fabs(m.lo[k]);
    return with_dominant_diagonal(is_symmetric ? hermitian(m) : m, margin);
}

dense m_matrix(int n, bool is_symmetric) {
    return z_matrix(n, is_symmetric, ldexp(1, -draw(0, 20)));
}

/* Scaling the columns hides the dominance. A complex diagonal may be all imaginary. */
dense h_matrix(int n, int parts) {
    const dense m = with_dominant_diagonal(scattered(n, n, parts, 3), 0.5), factors = zeros(n, n, parts);
    for (int j = 0; j < n; j++)
        factors.lo[place_of(m, j, j) + draw(0, parts - 1)] = ldexp(2 * draw(0, 1) - 1, draw(-8, 8));
    return product(m, factors);
}

dense definite_matrix(int n, int parts) {
    const dense factor = scattered(n, n, parts, 2), m = product(factor, adjoint(factor));
    for (int i = 0; i < n; i++) {
        m.lo[place_of(m, i, i)] += 0x1p-10;
        for (int j = 0; j < 3 && i < 3 && n >= 3; j++)
            m.lo[place_of(m, i, j)] += 4096;
    }
    return m;
}

dense skewed(dense a) {
    const dense m = copy_of(a), part = scattered(a.rows, a.rows, a.parts, 2), mirror = adjoint(part);
    for (int k = 0; k < count_of(m); k++)
        m.lo[k] += 16 * (part.lo[k] - mirror.lo[k]);
    return m;
}

dense with_shuffled_rows(dense a) {
    const dense shift = zeros(a.rows, a.rows, a.parts);
    for (int i = 0, by = draw(0, a.rows - 1); i < a.rows; i++)
        shift.lo[place_of(shift, i, (a.rows - 1 - i + by) % a.rows)] = 1;
    return product(shift, a);
}

dense singular_matrix(int n, int parts, int kind) {
    const dense thin = scattered(n, n - 1, parts, 3);
    switch (kind % 5) {
    case 0:
        return product(thin, adjoint(thin));
    case 1:
        return product(thin, scattered(n - 1, n, parts, 3));
    case 2:
        return product(product(thin, hermitian(scattered(n - 1, n - 1, parts, 4))), adjoint(thin));
    default:
        return parts == 1 ? z_matrix(n, kind % 5 == 3, 0) : product(scattered(n, n - 1, parts, 2), adjoint(thin));
    }
}
