#include "page/viewer.h"

#include <string.h>

#include "base/embedded.h"
#include "base/memory.h"
#include "page/html.h"

/* Frames; a shorter flight is over before it can be looked at. */
enum { SHORTEST_FLIGHT = 3 };

const struct viewer_table viewer_tables[] = {
	{ "events",
		"frame,cycle,side,unum,event,outcome,x,y,end_x,end_y,steps,other_side,other_unum,"
		"receiver,target_x,target_y,through,cross,p_complete,assist,xg,offence,score" },
	{ "onetwos",
		"frame,cycle,side,status,passer,wall,passer_x,passer_y,wall_x,wall_y,return_x,"
		"return_y,end_frame,reason,did,did_receiver,p_success,unused,return_delay,"
		"taken_out_unums,wall_in_view,followed" },
	{ "flights", "frame,steps,p_lost,pred_side,pred_unum,pred_x,pred_y" },
	{ "attacks", "frame,cycle,side,type,outcome,first_frame,end_frame,peak_threat,x,y" },
	{ "lapses", "frame,cycle,side,opponent,lapse,cycles,planned_marker,x,y" },
	{ "lost_runners", "frame,cycle,side,unum,runner,wall,x,y" },
	{ 0 },
};

void viewer_write_cards(const char *const teams[SIDES], struct buffer *out)
{
	html_printf(out,
		"<div class=\"card player\"><div class=\"scoreboard\"><span id=\"name-l\" "
		"class=\"team l\">%s</span><b id=\"score\"></b><span id=\"name-r\" class=\"team "
		"r\">%s</span><span id=\"mode\"></span><span id=\"clock\"></span></div>\n",
		teams[SIDE_LEFT], teams[SIDE_RIGHT]);
	buffer_puts(out, embedded_find("src/page/assets/viewer.html")->text);
}

static bool is_listed(const struct viewer_table *table, const struct rows *rows, int row)
{
	static const char *const TOO_COMMON[] = { "dribble", "hold", "box_entry", "restart" };

	if (!strcmp(table->name, "flights"))
		return rows_int(rows, row, "steps") >= SHORTEST_FLIGHT;
	if (strcmp(table->name, "events") != 0)
		return true;
	const char *event = rows_text(rows, row, "event");
	for (int i = 0; i < COUNT_OF(TOO_COMMON); i++)
		if (!strcmp(event, TOO_COMMON[i]))
			return false;
	return true;
}

/* The cells are numbers and plain words. One that is anything else ends where it stops being so. */
static void write_row(const struct rows *rows, int row, const int *places, int count,
	struct buffer *out)
{
	for (int i = 0; i < count; i++) {
		const char *cell = rows_cell(rows, row, places[i]);
		size_t size = 0;

		while (cell[size] >= ' ' && !strchr(",<&", cell[size]))
			size++;
		char *room = buffer_extend(out, size + 1);
		memcpy(room, cell, size);
		room[size] = i + 1 < count ? ',' : '\n';
	}
}

void viewer_write_rows(const struct viewer_table *table, const struct rows *rows, struct buffer *out)
{
	char *names = memory_format("%s", table->columns), *rest = names;
	ARRAY(int) places = { 0 };

	while (rest)
		ARRAY_PUSH(&places, rows_column(rows, strsep(&rest, ",")));
	buffer_printf(out, "<template data-table=\"%s\">%s\n", table->name, table->columns);
	for (int row = 0; row < rows->count; row++)
		if (is_listed(table, rows, row))
			write_row(rows, row, places.items, places.count, out);
	buffer_puts(out, "</template>\n");
	free(places.items);
	free(names);
}
