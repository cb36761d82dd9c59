/* The algebra of enclosures: the operations in which the proofs of src/verify are written. enclose/matrix.h states the
   conventions that they share. A lemma with a plain number is in papers/verification.md.

   In the comments, "z holds e" means that z is set to an enclosure of e, and "z >= e" that z is set to an upper bound
   of e. |x| is the matrix of the moduli of the entries of x. */
#ifndef RBL_ENCLOSE_ENCLOSE_H
#define RBL_ENCLOSE_ENCLOSE_H

#include "arith/directed.h"
#include "enclose/disc.h"
#include "enclose/entrywise.h"
#include "enclose/interval_product.h"
#include "enclose/matrix.h"
#include "enclose/norm.h"
#include "enclose/product.h"
#include "enclose/scaling.h"

/* A relative error this small is at most an eighth of an ulp, so refining a result further would not narrow it. */
static const double invisible_error = 0x1p-56;

#endif
