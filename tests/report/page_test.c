/* A name that no table has must fail the report, and with it every test that writes one. */
#include "report/page/page_table.h"

#include <string.h>

#include "analysis/tables.h"
#include "support/test.h"

static const char RELEASED[] = SAMPLE_LOGS "/../tests/released/81f658d/results";
static const struct page_plot PLOT = { .script = "shots", .title = "Shots" };

/* What closing the walk says once `fill` has had the page; "" if all is well. */
static struct error complaint_after(void (*fill)(struct page *page))
{
	struct walk walk;
	struct plot_queue plots = { .folder = "nowhere" };
	struct page page = { &walk, &plots, "", "plots", .teams = { "A", "B" } };
	struct buffer html = { 0 };
	struct error err = { "" };

	assert_true(walk_open(RELEASED, tables_at, &walk, &err));
	fill(&page);
	page_finish(&page, &html);
	assert_int_equal(plots.waiting.count, 0);
	free(html.text);
	walk_close(&walk, &err);
	return err;
}

static const struct page_column SOUND[] = { { .name = "side", .label = "" }, { 0 } };
static const struct page_column MISTYPED[] = { { .name = "cylce", .label = "" }, { 0 } };

static void mistype_in_a_statement(struct page *page)
{
	page_table(page,
		&(struct page_table){ "", "SELECT cylce AS side FROM orders", .columns = SOUND },
		NULL);
}

static void mistype_in_an_empty_table(struct page *page)
{
	page_table(page, &(struct page_table){ "", "SELECT * FROM orders", .columns = MISTYPED },
		NULL);
}

static void mistype_in_a_versus(struct page *page)
{
	walk_select(page->walk, "SELECT * FROM teams", NULL, &page->sides);
	page_versus(page, "", MISTYPED);
}

static void mistype_in_a_plot(struct page *page)
{
	page_plot_table(page, &PLOT, SIDE_NONE, "chains", "x cylce");
}

static void ask_for_a_newer_column(struct page *page)
{
	assert_string_equal(rows_text(walk_rows(page->walk, "events"), 0, "pressure"), "");
}

TEST(a_mistyped_column_is_an_error_wherever_a_page_names_one)
{
	void (*const FILLS[])(struct page *) = { mistype_in_a_statement, mistype_in_an_empty_table,
		mistype_in_a_versus, mistype_in_a_plot };

	for (int i = 0; i < COUNT_OF(FILLS); i++) {
		struct error complaint = complaint_after(FILLS[i]);

		assert_non_null(strstr(complaint.text, "cylce"));
	}
}

TEST(a_column_that_an_older_folder_lacks_is_only_empty)
{
	struct error complaint = complaint_after(ask_for_a_newer_column);

	assert_string_equal(complaint.text, "");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_mistyped_column_is_an_error_wherever_a_page_names_one),
		cmocka_unit_test(a_column_that_an_older_folder_lacks_is_only_empty),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
