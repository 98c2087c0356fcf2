/* The buttons, the keypad for the mouse, and what a typed line means. */
#include "games/algebra/view/view.h"

#include "base/alloc.h"
#include "base/utf8.h"
#include "games/algebra/view/keypad.h"
#include "ui/sizes.h"

#include <string.h>
#include <strings.h>

enum { REMARK_ROWS = 2 };

static const uint32_t signs[] = {'+', U'−', U'×', U'÷'};

/* Controls are drawn last, so the keypad gives way to text that needs its row. */
static bool keypad_has_room(const struct algebra_view *view, const struct scene *scene)
{
    const struct algebra *algebra = scene->state;
    const int row = view->layout.remark.w - 8; /* wrapping wastes part of each row */
    return utf8_width(scene->message.text) <= row * (REMARK_ROWS + 1) &&
           (view->dialog != DIALOG_NONE || utf8_width(algebra->remark.text) <= row * REMARK_ROWS);
}

static void add_tools(const struct sheet *sheet, bool roomy, struct controls *controls)
{
    struct control *hint = controls_add_button(controls, "hint", '!', roomy ? "Hint (%d)" : "Hint",
                                               HINTS_PER_PROBLEM - sheet->hints);
    hint->move = "hint";
    hint->disabled = sheet->hints == HINTS_PER_PROBLEM;
    controls_add_button(controls, "ask", '@', "Ask");
    controls_add_button(controls, "plan", '#', roomy ? "Plan +%d" : "Plan", PLAN_POINTS)->disabled =
        sheet->planned || sheet->line_count > 1;
}

void algebra_add_controls(const struct algebra_view *view, const struct scene *scene,
                          struct controls *controls)
{
    const struct algebra *algebra = scene->state;
    if (scene->replaying)
        return;
    if (view->dialog == DIALOG_NONE)
        add_tools(&algebra->sheet, !field_is_narrow(scene->field), controls);
    else
        algebra_add_dialog_controls(view, algebra, controls);
    if (view->dialog == DIALOG_ASK)
        return;
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        char label[UTF8_MAX_BYTES + 1];
        utf8_encode(signs[i], label);
        controls_add_button(controls, "key", 0, "%s", label)->index = (int)signs[i];
    }
    controls_add_button(controls, "enter", K_ENTER, "Go");
    if (keypad_has_room(view, scene))
        algebra_add_keypad(&algebra->sheet.task, false,
                           view->dialog == DIALOG_NONE
                               ? view->layout.keypad
                               : rect_centred(view->layout.keypad, ALGEBRA_DIALOG_COLUMNS - 2, 1),
                           controls);
}

/* Puts the cursor on whatever kept the line from being read. */
static void point_at_fault(struct algebra_view *view, const struct algebra *algebra,
                           const char *typed)
{
    struct equation line;
    struct statement wider;
    struct maths_fault fault;
    const struct sheet *sheet = &algebra->sheet;
    if ((sheet->route.is_wider
             ? algebra_task_parse(&sheet->task, typed, &wider, &fault)
             : algebra_equation_parse(typed, sheet->route.letter, &line, &fault)) ||
        fault.column == 0)
        return;
    for (int column = 1; column < fault.column && *typed; column++)
        utf8_next(&typed);
    view->line.cursor = (size_t)(typed - view->line.text);
    view->fault_column = fault.column;
}

static void submit(struct algebra_view *view, struct scene *scene)
{
    const char *typed = algebra_maths_skip_spaces(view->line.text);
    const char *verb = algebra_implied_verb(scene->state, typed);
    const bool asks = strcasecmp(typed, "ask") == 0;
    if (!*typed) {
        scene_say(scene, TONE_WARNING, "Type a line or an operation first. Stuck? Press !");
    } else if (text_equal(verb, "step ") && typed[strspn(typed, "0123456789./")] == '\0') {
        scene_say(scene, TONE_WARNING, "Is that your answer? Write the whole line: %c = %.20s",
                  ((const struct algebra *)scene->state)->sheet.route.letter, typed);
        text_field_set(&view->line, ""); /* or the line that is typed next would run on from it */
    } else if (asks || strcasecmp(typed, "plan") == 0) {
        text_field_set(&view->line, "");
        algebra_open_dialog(view, scene, asks ? DIALOG_ASK : DIALOG_PLAN);
    } else if (scene_move(scene, "%s%s", verb, typed)) {
        text_field_set(&view->line, "");
    } else if (text_equal(verb, "step ")) {
        point_at_fault(view, scene->state, typed);
    }
}

static void recall(struct algebra_view *view, const struct algebra *algebra)
{
    const struct working_line current =
        algebra_visible_line(algebra, algebra->sheet.line_count - 1);
    const char *wrong = algebra->remark.wrong_line;
    text_field_set(&view->line,
                   *wrong && !text_equal(view->line.text, wrong) ? wrong : current.text);
}

bool algebra_input(void *self, struct scene *scene, const struct input *input)
{
    struct algebra_view *view = self;
    if (view->dialog != DIALOG_NONE && input_is_key(input, K_ESCAPE)) {
        algebra_open_dialog(view, scene, DIALOG_NONE);
        return true;
    }
    if (view->dialog != DIALOG_NONE)
        return view->dialog != DIALOG_ASK && text_field_input(&view->reply, input);
    if (input_is_key(input, K_UP))
        recall(view, scene->state);
    else if (input_is_key(input, K_DOWN))
        text_field_set(&view->line, "");
    else if (!text_field_input(&view->line, input))
        return false;
    view->fault_column = 0;
    return true;
}

void algebra_act(void *self, struct scene *scene, const struct action *action)
{
    struct algebra_view *view = self;
    scene->focus = (struct focus){0};
    if (algebra_keypad_act(action, view->dialog == DIALOG_NONE ? &view->line : &view->reply))
        view->fault_column = 0;
    else if (!algebra_dialog_act(view, scene, action))
        submit(view, scene);
}
