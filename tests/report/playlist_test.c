/* Cutting tracks for a playlist, and what a playlist refuses. viewer.py compares the positions. */
#include "report/page/playlist.h"

#include <string.h>

#include "analysis/tracks.h"
#include "base/number.h"
#include "support/test.h"

static const char RELEASED[] = SAMPLE_LOGS "/../tests/released/81f658d/results";

/* Five frames from 10 on, in which everything stands at the centre spot. */
static struct buffer still_tracks(void)
{
	struct buffer clip = { 0 }, tracks = { 0 };

	memset(buffer_extend(&clip, 5 * (size_t)48), 'A', 5 * (size_t)48);
	tracks_add_clip(10, SIDE_LEFT, clip.text, &tracks);
	free(clip.text);
	return tracks;
}

/* The caller frees it. */
static char *cut(const char *tracks, size_t size, struct frame_span span)
{
	struct buffer padded = { 0 }, out = { 0 };

	buffer_append(&padded, tracks, size);
	memset(buffer_extend(&padded, NUMBER_PADDING), 0, NUMBER_PADDING);
	tracks_cut(padded.text, &span, 1, &out);
	free(padded.text);
	return out.text;
}

TEST(a_cut_has_the_frames_that_both_the_span_and_the_tracks_have)
{
	static const struct {
		struct frame_span span;
		const char *expected;
	} CASES[] = {
		{ { 11, 12 }, "\"first\":11,\"count\":2," },
		{ { 0, 10 }, "\"first\":10,\"count\":1," },
		{ { 13, 99 }, "\"first\":13,\"count\":2," },
		{ { 0, 9 }, "= [];" },
		{ { 15, 99 }, "= [];" },
	};
	struct buffer tracks = still_tracks();

	for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
		char *text = cut(tracks.text, tracks.size, CASES[i].span);

		assert_non_null(strstr(text, CASES[i].expected));
		free(text);
	}
	free(tracks.text);
}

TEST(damaged_tracks_put_no_markup_in_the_page)
{
	struct buffer tracks = still_tracks();
	const struct frame_span all = { 0, 99 };

	for (size_t at = 0; at < tracks.size; at++) {
		char kept = tracks.text[at], *shortened = cut(tracks.text, at, all);

		tracks.text[at] = '<';
		char *garbled = cut(tracks.text, tracks.size, all);

		tracks.text[at] = kept;
		assert_null(strchr(garbled, '<'));
		assert_true(at + 4 > tracks.size || !strstr(shortened, "moves"));
		free(garbled);
		free(shortened);
	}
	free(tracks.text);
}

TEST(an_unknown_match_and_too_many_cues_are_refused)
{
	const struct cue cue = { .folder = RELEASED, .match = "no-such" };
	struct error err;

	assert_false(playlist_write(
		"never.html", &(struct playlist){ "", .cues = &cue, .count = 1 }, &err));
	assert_non_null(strstr(err.text, "has no match 'no-such'"));
	assert_false(playlist_write("never.html",
		&(struct playlist){ "", .cues = &cue, .count = PLAYLIST_MOST_CUES + 1 }, &err));
	assert_non_null(strstr(err.text, "at most 2000 moments"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_cut_has_the_frames_that_both_the_span_and_the_tracks_have),
		cmocka_unit_test(damaged_tracks_put_no_markup_in_the_page),
		cmocka_unit_test(an_unknown_match_and_too_many_cues_are_refused),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
