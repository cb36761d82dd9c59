/* The algebra of enclosures: all that a proof in src/verify is written with. enclose/matrix.h has its conventions, and
   the lemmas that it cites are those of papers/verification.md. */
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

#endif
