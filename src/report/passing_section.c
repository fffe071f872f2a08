/* Who passed to whom, and where. */
#include "report/plot/plot_data.h"
#include "report/sections.h"

/*
 * Passes between two players, both ways together. Fewer than this share of the most are left out.
 */
static const double WEAKEST_LINK = 0.12;

/* With fewer passes on a network's strongest link, there is nothing to see. */
enum { FEWEST_ON_A_LINK = 3 };

/* gnuplot has no variable line width. As in network.gp. */
enum { LINK_WIDTHS = 6 };

struct network {
	int links[TEAM_PLAYERS][TEAM_PLAYERS]; /* the lower number first */
	int strongest;
	int passes[TEAM_PLAYERS]; /* played and received */
	struct vec places[TEAM_PLAYERS];
	bool played[TEAM_PLAYERS];
};

static const struct page_column FIGURES[] = {
	{ "passes_completed", "Completed", .format = CELL_PLAIN },
	{ "passes_expected", "Expected to be completed", CELL_WHOLE,
		.hint = "How many of these passes would arrive on average" },
	{ "passes_forward", "Forward", .format = CELL_PLAIN },
	{ 0 },
};

static const struct page_column KIND_FIGURES[] = {
	{ "passes_long", "Long", CELL_PLAIN, .hint = "20 m or more" },
	{ "through_passes", "Through balls", CELL_PLAIN,
		.hint = "Passes into the space behind the last defender" },
	{ "crosses", "Crosses", CELL_PLAIN, .hint = "Passes from a wing into the penalty area" },
	{ 0 },
};

static void place_players(const struct rows *players, enum side side, struct network *network)
{
	for (int row = 0; row < players->count; row++) {
		int slot = rows_slot(players, row, "unum");
		struct vec place = rows_point(players, row, "mean_x", "mean_y");

		if (slot == NOBODY || rows_side(players, row) != side || !vec_is_finite(place))
			continue;
		network->places[slot] = pitch_view(side, place);
		network->played[slot] = true;
	}
}

static void count_links(const struct rows *events, enum side side, struct network *network)
{
	for (int row = 0; row < events->count; row++) {
		if (!rows_is(events, row, "event", "pass") || rows_side(events, row) != side ||
			!rows_is(events, row, "outcome", "completed"))
			continue;
		int from = rows_slot(events, row, "unum"),
		    to = rows_slot(events, row, "other_unum");

		if (from == NOBODY || to == NOBODY || !network->played[from] ||
			!network->played[to])
			continue;
		int count = ++network->links[from < to ? from : to][from < to ? to : from];

		network->strongest = count > network->strongest ? count : network->strongest;
		network->passes[from]++;
		network->passes[to]++;
	}
}

static void write_players(const struct network *network, struct buffer *csv)
{
	int busiest = 1;

	plot_begin_block("x,y,share,unum", csv);
	for (int i = 0; i < TEAM_PLAYERS; i++)
		busiest = network->passes[i] > busiest ? network->passes[i] : busiest;
	for (int i = 0; i < TEAM_PLAYERS; i++)
		if (network->played[i])
			buffer_printf(csv, "%.1f,%.1f,%.3f,%d\n", network->places[i].x,
				network->places[i].y, (double)network->passes[i] / busiest, i + 1);
}

static void write_links(const struct network *network, int width, struct buffer *csv)
{
	plot_begin_block("x,y,dx,dy", csv);
	for (int i = 0; i < TEAM_PLAYERS; i++)
		for (int k = i + 1; k < TEAM_PLAYERS; k++) {
			struct vec from = network->places[i], to = network->places[k];
			double passes = network->links[i][k];

			if (passes > WEAKEST_LINK * network->strongest &&
				(int)ceil(LINK_WIDTHS * passes / network->strongest) == width)
				PLOT_ROW(csv, from.x, from.y, to.x - from.x, to.y - from.y);
		}
}

static void write_network(const struct network *network, struct buffer *csv)
{
	plot_begin_block("strongest", csv);
	PLOT_ROW(csv, network->strongest);
	for (int width = 1; width <= LINK_WIDTHS; width++)
		write_links(network, width, csv);
	write_players(network, csv);
}

static void plot_network(struct page *page, enum side side)
{
	static const struct page_plot PLOT = { "network", "pass network",
		.note = "Mean positions; the larger a player, the more passes he had a part in" };
	struct network network = { 0 };
	struct buffer csv = { 0 };

	place_players(walk_rows(page->walk, "players"), side, &network);
	count_links(walk_rows(page->walk, "events"), side, &network);
	write_network(&network, &csv);
	if (network.strongest >= FEWEST_ON_A_LINK)
		page_plot(page, &PLOT, side, csv.text);
	free(csv.text);
}

void sections_add_passing(struct page *page)
{
	page_section(page, "passing", "Passing");
	for (enum side side = SIDE_LEFT; page->plots && side <= SIDE_RIGHT; side++)
		plot_network(page, side);
	page_versus(page, "Success", FIGURES);
	page_versus(page, "Bold passes", KIND_FIGURES);
	page_map_links(page, "Passes lost", "lost");
	page_map_links(page, "Through balls and crosses", "through");
}
