/* The slips of each wider kind of problem. One is named only if it is what the wrong line shows. */
#pragma once

#include "games/algebra/rules/wide/evidence.h"

#define NO_DIAGNOSIS ((struct diagnosis){SLIP_OTHER, ""})

struct diagnosis algebra_diagnose_linear(const struct statement *above,
                                         const struct statement *wrong);
struct diagnosis algebra_diagnose_pair(const struct algebra_task *task,
                                       const struct statement *above,
                                       const struct statement *wrong);
struct diagnosis algebra_diagnose_quadratic(const struct algebra_task *task,
                                            const struct statement *above,
                                            const struct statement *wrong);
struct diagnosis algebra_diagnose_formula(const struct algebra_task *task,
                                          const struct statement *above,
                                          const struct statement *wrong);
