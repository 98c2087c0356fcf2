/* The view of each kind of board. */
#pragma once

#include "ui/quest_view.h"

extern const struct quest_view algebra_balance_view, algebra_mend_view, algebra_pairs_view,
    algebra_ranges_view, algebra_roots_view, algebra_subject_view;
