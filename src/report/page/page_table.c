#include "report/page/page_table.h"

#include "base/memory.h"
#include "verdicts/wording.h"

static const double LIKELIEST = 0.99;

void page_number(double value, enum cell_format format, struct buffer *out)
{
	if (isnan(value))
		buffer_puts(out, "–");
	else if (format == CELL_CHANCE && value > LIKELIEST)
		buffer_printf(out, "&gt;%.0f%%", 100 * LIKELIEST);
	else if (format == CELL_PERCENT || format == CELL_CHANCE)
		wording_percent(value, out);
	else
		buffer_number(out, value, format == CELL_GOALS ? 2 : format == CELL_TENTHS);
}

static bool is_text(const struct page_column *column)
{
	return column->format == CELL_WORDS || column->format == CELL_NAME;
}

static void write_value(struct page_cell cell)
{
	const struct page_column *column = cell.column;
	const char *text = cell_text(cell, column->name);
	struct buffer *out = &cell.page->body;
	size_t start = out->size;

	if (column->write)
		column->write(cell);
	else if (!*text)
		buffer_puts(out, "–");
	else if (column->format == CELL_PLAIN || is_text(column))
		html_printf(out, "%s", text);
	else
		page_number(rows_number(cell.rows, cell.row, column->name), column->format, out);
	for (size_t i = start; !column->write && column->format == CELL_WORDS && i < out->size; i++)
		if (out->text[i] == '_')
			out->text[i] = ' ';
	if (column->of && *text && *cell_text(cell, column->of))
		html_printf(out, " <small class=of>of %d</small>", cell_int(cell, column->of));
}

/* Ends the opening tag of a heading cell, and adds its label. */
static void write_label(const struct page_column *column, struct buffer *out)
{
	if (column->hint)
		html_printf(out, " title=\"%s\"", column->hint);
	html_printf(out, ">%s", column->label);
}

static bool has_cells(const struct rows *rows, const struct page_column *column)
{
	int place = rows_column(rows, column->name);

	for (int row = 0; row < rows->count; row++)
		if (*rows_cell(rows, row, place))
			return true;
	return false;
}

static void open_card(const struct page_table *table, struct buffer *out)
{
	html_printf(out, "<div class=\"card %s\">", table->style ? table->style : "");
	if (table->title)
		html_printf(out, "<h3>%s</h3>", table->title);
	if (table->note)
		html_printf(out, "<p class=\"note\">%s</p>", table->note);
	if (table->filter)
		html_printf(out,
			"<input type=\"search\" data-filter=\"%s\" placeholder=\"%s\" "
			"aria-label=\"%s\">",
			table->id, table->filter, table->filter);
	buffer_puts(out, "<div class=\"scroll\"><table class=\"sortable\"");
	if (table->id)
		html_printf(out, " id=\"%s\"", table->id);
	buffer_puts(out, ">\n<thead><tr>");
}

void page_table_of_rows(struct page *page, const struct page_table *table, const struct rows *rows)
{
	ARRAY(struct page_column) shown = { 0 };
	struct buffer *out = &page->body;

	for (const struct page_column *column = table->columns; column->name; column++)
		if (has_cells(rows, column))
			ARRAY_PUSH(&shown, *column);
	if (!shown.count)
		return;
	open_card(table, out);
	ARRAY_EACH (column, &shown) {
		buffer_puts(out, is_text(column) ? "<th class=text" : "<th");
		write_label(column, out);
	}
	buffer_puts(out, "\n<tbody>");
	for (int row = 0; row < rows->count; row++) {
		buffer_puts(out, "\n<tr>");
		ARRAY_EACH (column, &shown) {
			buffer_puts(out,
				column->format == CELL_NAME ? "<td class=\"text name\">"
					: is_text(column)   ? "<td class=text>"
							    : "<td>");
			write_value((struct page_cell){ page, rows, row, column });
		}
	}
	buffer_puts(out, "\n</table></div></div>\n");
	free(shown.items);
}

void page_table(struct page *page, const struct page_table *table, const char *const *texts)
{
	struct rows rows = { 0 };

	walk_select(page->walk, table->sql, texts, &rows);
	page_table_of_rows(page, table, &rows);
	rows_free(&rows);
}

void page_table_of_sides(struct page *page, const struct page_table *table)
{
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		char *title = memory_format("%s: %s", page->teams[side], table->title);
		struct page_table own = *table;

		own.title = title;
		page_table(page, &own, TEXTS(side_name(side)));
		free(title);
	}
}

static bool is_nil(struct page_cell cell)
{
	return !*cell_text(cell, cell.column->name) ||
		rows_number(cell.rows, cell.row, cell.column->name) == 0;
}

static void write_versus_row(struct page *page, const struct page_column *column)
{
	const struct rows *rows = &page->sides;
	struct page_cell left = { page, rows, rows_find(rows, "side", "l"), column };
	struct page_cell right = { page, rows, rows_find(rows, "side", "r"), column };
	double left_value = fmax(0, rows_number(rows, left.row, column->name));
	double right_value = fmax(0, rows_number(rows, right.row, column->name));
	double total = left_value + right_value;

	if (is_nil(left) && is_nil(right))
		return;
	html_printf(&page->body, "<tr style=\"--l:%.0f%%;--r:%.0f%%\"><td>",
		total > 0 ? 100 * left_value / total : 0,
		total > 0 ? 100 * right_value / total : 0);
	write_value(left);
	buffer_puts(&page->body, "<th scope=row");
	write_label(column, &page->body);
	buffer_puts(&page->body, "<td>");
	write_value(right);
	buffer_puts(&page->body, "\n");
}

void page_versus(struct page *page, const char *title, const struct page_column *columns)
{
	size_t start = page->body.size, content;

	html_printf(&page->body,
		"<div class=\"card\"><h3>%s</h3><div class=\"sides\"><span class=\"team "
		"l\">%s</span><span class=\"team r\">%s</span></div><table class=\"versus\">\n",
		title, page->teams[SIDE_LEFT], page->teams[SIDE_RIGHT]);
	content = page->body.size;
	for (const struct page_column *column = columns; column->name; column++)
		write_versus_row(page, column);
	if (page->body.size == content)
		page->body.size = start;
	else
		buffer_puts(&page->body, "</table></div>\n");
}
