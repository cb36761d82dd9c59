package roundblas;

/**
 * How an interval product is enclosed. FAST uses midpoints and radii, at the speed of a few ordinary products. TIGHT
 * uses end points, which is sharper but slower.
 */
public enum Method { FAST, TIGHT }
