/* Art mode's dialogs: saving, opening, deleting and exporting drawings. */
#include "games/trig/view/view.h"

#include "gfx/write.h"
#include "ui/widgets.h"

#include <ctype.h>
#include <string.h>

enum { SHEET_COLUMNS = 52, SHEET_ROWS = 7, LIST_SHEET_ROWS = 13 };

static const struct {
    const char *title, *button;
    enum sheet back; /* where Esc leads */
} sheets[] = {
    [SHEET_SAVE] = {"Save the drawing", "Save", SHEET_NONE},
    [SHEET_EXPORT] = {"Export as SVG", "Export", SHEET_NONE},
    [SHEET_OPEN] = {"Your drawings", "Open", SHEET_NONE},
    [SHEET_REPLACE_DRAWING] = {"Replace the drawing?", "Replace", SHEET_SAVE},
    [SHEET_REPLACE_FILE] = {"Overwrite the file?", "Overwrite", SHEET_EXPORT},
    [SHEET_DELETE] = {"Delete the drawing?", "Delete", SHEET_OPEN},
};

static bool is_question(enum sheet sheet)
{
    return sheets[sheet].back != SHEET_NONE;
}

static const json_t *chosen(const struct gallery *gallery)
{
    return json_array_get(gallery->drawings, (size_t)gallery->list.selected);
}

void trig_gallery_add_buttons(const struct scene *scene, struct controls *controls)
{
    if (scene->storage.keep) {
        controls_add_button(controls, "save", 'v', "Save");
        controls_add_button(controls, "open", 'o', "Open");
    }
    if (scene->storage.write_file)
        controls_add_button(controls, "export", 'x', "Export");
}

void trig_gallery_update(struct gallery *gallery, const struct scene *scene,
                         struct view_report *report)
{
    const bool asking = is_question(gallery->sheet);
    report->dialog = true;
    report->typing = !asking && gallery->sheet != SHEET_OPEN;
    /* A question takes Y, so that Enter pressed twice loses nothing. */
    controls_add_button(&report->controls, "confirm", asking ? 'y' : K_ENTER, "%s",
                        sheets[gallery->sheet].button);
    if (gallery->sheet == SHEET_OPEN)
        controls_add_button(&report->controls, "delete", 'd', "Delete");
    controls_add_button(&report->controls, "cancel", asking ? 'n' : K_ESCAPE, "%s",
                        asking ? "Keep it" : "Cancel");
    text_copy(report->hint, sizeof report->hint,
              gallery->sheet == SHEET_EXPORT ? "Any web browser can open an SVG file." : " ");
    list_lay_out(&gallery->list,
                 rect_inset(rect_centred(scene->field, SHEET_COLUMNS, LIST_SHEET_ROWS), 2, 1),
                 (int)json_array_size(gallery->drawings));
}

static void note_kept(struct trig_view *view, const struct trig *trig)
{
    if (trig->sketching)
        view->pad.kept = trig->sketch;
    else
        view->kept = trig->wave;
}

static void load_drawing(struct trig_view *view, struct scene *scene, const struct drawing *drawing)
{
    const struct trig *trig = scene->state;
    struct text moves = {0};
    if (drawing->sketch.count > 0) {
        trig_pad_replace(view, scene, &drawing->sketch);
    } else {
        trig_drawing_moves(trig, drawing, &moves);
        trig_play_lines(scene, &moves);
        view->as_trace = drawing->as_trace;
    }
    note_kept(view, scene->state);
}

static bool save_drawing(struct trig_view *view, struct scene *scene, struct error *error)
{
    struct gallery *gallery = &view->gallery;
    const struct drawing_storage *storage = &scene->storage;
    if (gallery->sheet == SHEET_SAVE && storage->has(storage, gallery->field.text)) {
        gallery->sheet = SHEET_REPLACE_DRAWING;
        return true;
    }
    json_t *drawing = trig_drawing_of(scene->state, view->as_trace, error);
    const bool kept = drawing && storage->keep(storage, gallery->field.text, drawing, error);
    json_decref(drawing);
    gallery->sheet = kept ? SHEET_NONE : SHEET_SAVE;
    if (kept) {
        note_kept(view, scene->state);
        text_copy(gallery->name, sizeof gallery->name, gallery->field.text);
        scene_say(scene, TONE_GOOD, "Saved as \"%s\". O opens your drawings.", gallery->name);
    }
    return kept;
}

static bool export_drawing(struct trig_view *view, struct scene *scene, struct error *error)
{
    struct gallery *gallery = &view->gallery;
    const struct drawing_storage *storage = &scene->storage;
    const char *path = gallery->field.text;
    if (gallery->sheet == SHEET_EXPORT && storage->file_exists(path)) {
        gallery->sheet = SHEET_REPLACE_FILE;
        return true;
    }
    json_t *drawing = trig_drawing_of(scene->state, view->as_trace, error);
    struct text svg = {0};
    const bool written =
        drawing &&
        trig_drawing_svg(drawing, *gallery->name ? gallery->name : "Untitled", &svg, error) &&
        storage->write_file(storage, path, text_string(&svg), error);
    text_free(&svg);
    json_decref(drawing);
    gallery->sheet = written ? SHEET_NONE : SHEET_EXPORT;
    if (written) {
        note_kept(view, scene->state);
        scene_say(scene, TONE_GOOD, "Exported to %s.", path);
    }
    return written;
}

static bool open_drawing(struct trig_view *view, struct scene *scene, struct error *error)
{
    struct gallery *gallery = &view->gallery;
    struct drawing drawing;
    if (!trig_drawing_read(json_object_get(chosen(gallery), "drawing"), &drawing, error))
        return false;
    load_drawing(view, scene, &drawing);
    view->selected = 0;
    gallery->sheet = SHEET_NONE;
    text_copy(gallery->name, sizeof gallery->name, json_text_at(chosen(gallery), "name"));
    scene_say(scene, TONE_EVENT, "This is \"%s\". U brings back what you had.", gallery->name);
    return true;
}

static bool list_drawings(struct gallery *gallery, struct scene *scene, struct error *error)
{
    json_decref(gallery->drawings);
    gallery->drawings = scene->storage.list(&scene->storage, error);
    gallery->sheet = json_array_size(gallery->drawings) > 0 ? SHEET_OPEN : SHEET_NONE;
    if (gallery->sheet == SHEET_NONE)
        scene_say(scene, TONE_EVENT, "You have no saved drawings. V saves this one.");
    return gallery->drawings != NULL;
}

static bool confirm(struct trig_view *view, struct scene *scene, struct error *error)
{
    struct gallery *gallery = &view->gallery;
    switch (gallery->sheet) {
    case SHEET_SAVE:
    case SHEET_REPLACE_DRAWING:
        return save_drawing(view, scene, error);
    case SHEET_EXPORT:
    case SHEET_REPLACE_FILE:
        return export_drawing(view, scene, error);
    case SHEET_DELETE:
        scene->storage.discard(&scene->storage, json_text_at(chosen(gallery), "name"));
        return list_drawings(gallery, scene, error);
    default:
        return open_drawing(view, scene, error);
    }
}

/* The name's letters and digits only, so that it cannot lead to another folder. */
static void suggest_file(struct gallery *gallery)
{
    char path[sizeof gallery->name + sizeof ".svg"];
    text_format(path, sizeof path, "%s.svg", *gallery->name ? gallery->name : "drawing");
    for (size_t i = 0; i < strlen(gallery->name); i++)
        if (isascii(path[i]) && !isalnum(path[i]))
            path[i] = '_';
    text_field_set(&gallery->field, path);
}

void trig_gallery_act(struct trig_view *view, struct scene *scene, const struct action *action)
{
    struct gallery *gallery = &view->gallery;
    struct error error;
    bool done = true;
    scene->focus = (struct focus){0};
    if (action_is(action, "save")) {
        gallery->sheet = SHEET_SAVE;
        text_field_set(&gallery->field, gallery->name);
    } else if (action_is(action, "export")) {
        gallery->sheet = SHEET_EXPORT;
        suggest_file(gallery);
    } else if (action_is(action, "open")) {
        done = list_drawings(gallery, scene, &error);
    } else if (action_is(action, "delete")) {
        gallery->sheet = SHEET_DELETE;
    } else if (action_is(action, "confirm")) {
        done = confirm(view, scene, &error);
    } else {
        gallery->sheet = sheets[gallery->sheet].back;
    }
    if (!done)
        message_from_error(&scene->message, &error);
}

bool trig_gallery_input(struct trig_view *view, struct scene *scene, const struct input *input)
{
    struct gallery *gallery = &view->gallery;
    if (input_is_key(input, K_ESCAPE)) {
        trig_gallery_act(view, scene, &(struct action){.name = "cancel"});
        return true;
    }
    if (gallery->sheet != SHEET_OPEN)
        return !is_question(gallery->sheet) && text_field_input(&gallery->field, input);
    const enum list_response response = list_input(&gallery->list, input);
    if (response == LIST_CHOSEN)
        trig_gallery_act(view, scene, &(struct action){.name = "confirm"});
    return response != LIST_IGNORED;
}

static void draw_list(const struct gallery *gallery, struct canvas *canvas)
{
    for (int i = gallery->list.top; i < list_end(&gallery->list); i++) {
        struct style style;
        const struct rect row = list_draw_row(&gallery->list, canvas, i, COLOUR_ACCENT, &style);
        write_aligned(canvas, row, ALIGN_LEFT, style,
                      json_text_at(json_array_get(gallery->drawings, (size_t)i), "name"));
    }
}

void trig_gallery_draw(const struct gallery *gallery, const struct scene *scene,
                       struct canvas *canvas)
{
    const enum sheet sheet = gallery->sheet;
    canvas_dim(canvas, scene->field);
    struct rect inside = draw_dialog(
        canvas, scene->field, SHEET_COLUMNS, sheet == SHEET_OPEN ? LIST_SHEET_ROWS : SHEET_ROWS,
        sheets[sheet].title, is_question(sheet) ? COLOUR_WARN : COLOUR_ACCENT);
    if (sheet == SHEET_OPEN) {
        draw_list(gallery, canvas);
        return;
    }
    inside = rect_inset(inside, 0, 1);
    const char *words = sheet == SHEET_SAVE     ? "Give it a name:"
                        : sheet == SHEET_EXPORT ? "File to write, in the current folder or by path:"
                        : sheet == SHEET_DELETE ? "This cannot be undone:"
                                                : "There is one with this name already:";
    write_aligned(canvas, rect_take_top(&inside, 2), ALIGN_LEFT, ink(COLOUR_TEXT), words);
    if (is_question(sheet))
        write_aligned(canvas, inside, ALIGN_LEFT, bold(COLOUR_BRIGHT),
                      sheet == SHEET_DELETE ? json_text_at(chosen(gallery), "name")
                                            : gallery->field.text);
    else
        text_field_draw(&gallery->field, canvas, inside,
                        (struct style){COLOUR_BRIGHT, COLOUR_PANEL, 0});
}
