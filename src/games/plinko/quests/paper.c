/* The quests on paper, where a board is a probability tree. */
#include "engine/paper.h"

#include "base/alloc.h"
#include "base/numbers.h"
#include "games/plinko/quests/odds.h"
#include "games/plinko/quests/paths.h"
#include "games/plinko/quests/sleuth.h"
#include "games/plinko/quests/stall.h"

enum { TREE_PX = 270, BIN_PX_MAX = 84, NAMED_PEG_PX = 13 };
enum { PERCENT_ROWS_MAX = 3 }; /* a deeper tree has room only for fractions */

static const char tree_rule[] =
    "A ball falls from the top peg to a bin. Each peg sends it left or right, with the chances "
    "shown; where none are shown, they are 50% each.";

/* Pegs are bits, and so are bins. */
struct tree {
    const struct board *board;
    unsigned unknown; /* pegs whose chances are not told */
    unsigned starred, shaded_bins;
    bool names_places; /* of the unknown or starred pegs, which otherwise have letters */
};

/* The bins are the row below the last pegs. */
static struct vec place_of(int row, int column)
{
    return vec_of(column - row / 2.0, -row);
}

static void draw_branches(const struct tree *tree, struct peg peg, bool all_even,
                          struct figure *figure)
{
    const int right = tree->board->right[peg.row][peg.column];
    const struct vec from = place_of(peg.row, peg.column);
    for (int side = 0; side < 2; side++) {
        const struct vec to = place_of(peg.row + 1, peg.column + side);
        const struct vec middle = vec_lerp(from, to, 0.52);
        figure_line(figure, stroke_thin, from, to);
        if (tree->unknown & plinko_peg_bit(peg))
            figure_label(figure, middle, vec_of(0, 0), "?");
        else if (!all_even && tree->board->rows > PERCENT_ROWS_MAX)
            figure_label(figure, middle, vec_of(0, 0), "%s",
                         exact_text(exact_of(side ? right : PERCENT - right, PERCENT)).text);
        else if (!all_even)
            figure_label(figure, middle, vec_of(0, 0), "%d%%", side ? right : PERCENT - right);
    }
}

static void draw_peg(const struct tree *tree, struct peg peg, struct figure *figure)
{
    const unsigned bit = plinko_peg_bit(peg);
    const struct vec at = place_of(peg.row, peg.column);
    const bool is_named = (tree->unknown | tree->starred) & bit;
    figure_circle(figure, is_named ? stroke_white : stroke_black, at,
                  is_named ? NAMED_PEG_PX : 3.5);
    if (tree->starred & bit && !tree->names_places)
        figure_label(figure, at, vec_of(0, 0), "G");
    else if (is_named && tree->names_places)
        figure_label(figure, at, vec_of(0, 0), "%d,%d", peg.row + 1, peg.column + 1);
    else if (is_named)
        figure_label(figure, at, vec_of(0, 0), "%c",
                     'A' + __builtin_popcount(tree->unknown & (bit - 1)));
}

static void draw_tree(const struct tree *tree, struct figure *figure)
{
    const struct board *board = tree->board;
    const int pegs = plinko_board_peg_count(board);
    bool all_even = !tree->unknown;
    for (int i = 0; i < pegs; i++)
        all_even &= board->right[plinko_board_peg(i).row][plinko_board_peg(i).column] == LEAN_EVEN;
    figure->scale = vec_of(min_int(BIN_PX_MAX, TREE_PX / (board->rows + 1)), all_even ? 28 : 48);
    for (int i = 0; i < pegs; i++)
        draw_branches(tree, plinko_board_peg(i), all_even, figure);
    for (int i = 0; i < pegs; i++)
        draw_peg(tree, plinko_board_peg(i), figure);
    for (int bin = 0; bin <= board->rows; bin++) {
        const struct vec top = place_of(board->rows, bin);
        const double depth = 22 / figure->scale.y;
        char name[16];
        text_format(name, sizeof name, "bin %d", bin + 1);
        figure_box(figure, tree->shaded_bins & BIN(bin) ? stroke_grey : stroke_white,
                   vec_of(top.x - 0.45, top.y - depth), vec_of(top.x + 0.45, top.y));
        figure_text(figure, vec_of(top.x, top.y - depth / 2), 12, 0, name);
    }
}

static void write_under_bin(struct figure *figure, const struct board *board, int bin,
                            const char *words)
{
    figure_label(figure, place_of(board->rows, bin), vec_of(0, -27), "%s", words);
}

static void ask_of_hoist(const struct hoist *hoist, struct text *task)
{
    if (hoist->sack_count > 0)
        text_add(task, "Pour %s balls.", plinko_hoist_sacks_text(hoist).text);
    else
        text_add(task,
                 hoist->given.row > 0               ? "%d balls hit peg G, and only they count."
                 : plinko_hoist_chooses_pour(hoist) ? "Choose how many balls to pour, up to %d."
                                                    : "%d balls are poured.",
                 hoist->hopper);
    text_add(task, " Choose %s get%s from %d to %d balls%s. How many is that?",
             plinko_hoist_is_wide(hoist)       ? "one bin to plug, so that the others"
             : plinko_hoist_buckets(hoist) > 1 ? "one or two bins that"
                                               : "an outer bin that",
             hoist->machine.stage == PATHS_ONE ? "s" : "", hoist->low, hoist->high,
             hoist->machine.stage == PATHS_ONE ? "" : " in all");
}

static void print_paths(const void *solved, struct question *question)
{
    const struct hoist *hoist = solved;
    const struct bucket *buckets = hoist->rig.buckets;
    struct rig wins[PLACINGS_MAX];
    text_add(&question->rules,
             "%s Poured balls split exactly as the chances say. Each bin that you choose must get "
             "a whole number of them.",
             tree_rule);
    ask_of_hoist(hoist, &question->task);
    draw_tree(&(struct tree){&hoist->machine.board,
                             .starred = hoist->given.row > 0 ? plinko_peg_bit(hoist->given) : 0},
              &question->figure);
    if (hoist->sack_count > 0 || plinko_hoist_chooses_pour(hoist))
        question_blank(question, "Pour", " balls", "%d", hoist->rig.balls);
    if (buckets[1].size > 0)
        question_blank(question, "Bins", "", "%d and %d", buckets[0].bin + 1, buckets[1].bin + 1);
    else
        question_blank(question, plinko_hoist_buckets(hoist) > 1 ? "Bins" : "Bin", "", "%d",
                       buckets[0].bin + 1);
    question_blank(question, "Catch", " balls", "%d", plinko_rig_weight(&hoist->rig));
    question->has_other_answers =
        plinko_hoist_wins(hoist, wins) > 1 || plinko_hoist_chooses_pour(hoist);
    question->room = 4;
}

static void print_odds(const void *solved, struct question *question)
{
    const struct odds *odds = solved;
    const struct board *board = &odds->answer;
    const unsigned white = ((1U << plinko_board_peg_count(board)) - 1) & ~odds->rusted;
    const bool has_cat = odds->cat.limit > 0;
    struct tree tree = {&odds->start, .starred = white, .names_places = true};
    text_add(&question->rules,
             "A ball falls from the top peg to a bin, and each peg sends it left or right. A white "
             "peg, named by its row and place, can be set to send any whole percentage right, and "
             "the rest left. One that you do not set keeps the chances shown, or 50%% each way if "
             "it shows none.");
    text_add(&question->task, "Set %s so that ",
             odds->allowed == 1 ? "just one white peg" : "just two white pegs");
    for (int i = 0; i < odds->order_count; i++) {
        text_add(&question->task,
                 i ? ", and bin %d gets %s" : "bin %d gets exactly %s of the balls",
                 odds->orders[i].bin + 1, plinko_odds_text(odds->orders[i].chance).text);
        tree.shaded_bins |= BIN(odds->orders[i].bin);
    }
    if (has_cat) {
        text_add(&question->task, ", and the cat in bin %d gets under %d%%", odds->cat.bin + 1,
                 odds->cat.limit);
    }
    text_add(&question->task,
             plinko_odds_bars_certainty(odds) ? ". Use neither 0%% nor 100%%." : ".");
    draw_tree(&tree, &question->figure);
    if (has_cat)
        write_under_bin(&question->figure, board, odds->cat.bin, "cat");
    for (unsigned rest = plinko_odds_leaned(odds, board); rest; rest &= rest - 1) {
        const struct peg peg = plinko_board_peg(__builtin_ctz(rest));
        question_blank(question, "Peg", "", "%d,%d", peg.row + 1, peg.column + 1);
        question_blank(question, "sends", "% right", "%d", board->right[peg.row][peg.column]);
    }
    question->has_other_answers = odds->allowed > 1;
    question->room = 4;
}

static void ask_of_stall(const struct stall *stall, struct text *task)
{
    if (stall->task == STOCK_SHELVES) {
        text_add(task, "%d customers each drop one ball. How many do you expect in each bin?",
                 stall->customers);
    } else if (stall->task == SET_JACKPOT && stall->profit > 0) {
        text_add(task, "What must a go cost, for an expected profit of %d coins from %d customers?",
                 stall->profit, stall->customers);
    } else if (stall->task == SET_JACKPOT) {
        text_add(task, "What is the fair price for a go?");
    } else {
        text_add(task, "A go costs %s coins. Which prize for the bin marked ? makes the game fair?",
                 plinko_decimal_text(stall->price).text);
    }
}

/* The solver's plan is given but for one number, so that the sheet has one answer to mark. */
static void print_stall(const void *solved, struct question *question)
{
    const struct stall *stall = solved;
    const struct board *board = &stall->machine.board;
    const bool stocks = stall->task == STOCK_SHELVES;
    int asked = __builtin_ctz(stall->loose); /* the largest of the solver's prizes */
    for (int bin = 0; bin <= board->rows; bin++)
        asked = stall->loose & BIN(bin) && stall->piles[bin] > stall->piles[asked] ? bin : asked;
    text_add(&question->rules, "%s%s", tree_rule,
             stocks
                 ? ""
                 : " Under each bin is its prize, in coins. A game is fair if it makes no profit "
                   "and no loss in the long run.");
    ask_of_stall(stall, &question->task);
    draw_tree(&(struct tree){.board = board}, &question->figure);
    if (stall->task == SET_JACKPOT)
        question_blank(question, "Price", " coins", "%s", plinko_decimal_text(stall->price).text);
    for (int bin = 0; bin <= board->rows; bin++) {
        static const char *const names[STALL_BINS_MAX] = {"Bin 1", "Bin 2", "Bin 3", "Bin 4",
                                                          "Bin 5"};
        if (stocks) {
            question_blank(question, names[bin], "", "%d", stall->piles[bin]);
        } else if (stall->task != SET_JACKPOT && bin == asked) {
            write_under_bin(&question->figure, board, bin, "?");
            question_blank(question, "Prize", " coins", "%d", stall->piles[bin]);
        } else {
            write_under_bin(&question->figure, board, bin, text_grouped(stall->piles[bin]).digits);
        }
    }
    question->room = 4;
}

/* Paper cannot drop balls, so it shows where the solver's landed. */
static void print_sleuth(const void *solved, struct question *question)
{
    static const char *const places[HATCHES] = {"the left peg of row 2", "the top peg",
                                                "the right peg of row 2"};
    const struct sleuth *sleuth = solved;
    const struct board *board = &sleuth->machine.board;
    struct tree tree = {.board = board};
    const char *joint = "We dropped";
    text_add(&question->rules,
             "Each peg sends a ball left or right at random. The chances of a lettered peg are "
             "hidden. Under each bin is how many balls landed there.");
    for (int hatch = 0; hatch < HATCHES; hatch++)
        if (sleuth->tally.from[hatch] > 0) {
            text_add(&question->task, "%s %d balls from hatch %d, onto %s", joint,
                     sleuth->tally.from[hatch], hatch + 1, places[hatch]);
            joint = ", and";
        }
    text_add(&question->task, ". Estimate the chance of going right");
    for (int i = 0; i < sleuth->cover_count; i++) {
        text_add(&question->task, "%s at %c, to the nearest %d%%", i ? ", and" : "", 'A' + i,
                 sleuth->covers[i].step);
        tree.unknown |= plinko_peg_bit(sleuth->covers[i].peg);
        question_blank(question, i ? "Peg B" : "Peg A", "%", "%d", sleuth->covers[i].named);
    }
    text_add(&question->task, ".");
    draw_tree(&tree, &question->figure);
    for (int bin = 0; bin <= board->rows; bin++)
        write_under_bin(&question->figure, board, bin,
                        text_grouped(sleuth->tally.bins[bin]).digits);
}

static const struct paper_form forms[] = {{&plinko_paths_quest, print_paths},
                                          {&plinko_odds_quest, print_odds},
                                          {&plinko_stall_quest, print_stall},
                                          {&plinko_sleuth_quest, print_sleuth}};

const struct paper plinko_paper = {.forms = forms, .form_count = COUNT_OF(forms)};
