/* Adds widgets to a list, row by row. A setting's widget is made from its row of the table. */
#ifndef UI_FORM_H
#define UI_FORM_H

#include "widgets.h"

/* A zeroed one is empty. Each function that returns a widget returns the new one, which moves when
 * the next is added. */
typedef struct form {
    widget_list widgets;
    widget_zone zone; /* of those that are added next */
    bool ends_row;
} form;

/* What is added next starts another row. */
void form_break(form *self);
widget *form_add(form *self, widget_kind kind, const char *label, command asks);
widget *form_button(form *self, const char *label, command asks, bool is_on);

/* Each of these takes whole rows. */
widget *form_line(form *self, widget_kind kind, const char *label);
/* A note that gives the message as a sentence. */
void form_problem(form *self, const problem *why);
/* The number of `asks` is the present one. A slider moves in steps of `step`, and a choice has one
 * button for each of its names. */
void form_slider(form *self, setting_control look, command asks, double step);
void form_choice(form *self, setting_control look, command asks);

/* Shows one part of a setting as having this number. A switch joins the present row. */
void form_setting(form *self, setting_id id, int32_t part, double number);

#endif
